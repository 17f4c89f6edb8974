import type { Cup, Entrant, Table } from './cup.js';

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const largest = (tables: Table[]) => Math.max(2, ...tables.map(({ players }) => players.length));

/** A bye counts for nothing in a round robin. */
const won = (cup: Cup) =>
  cup.tables.filter(
    (table) => cup.winnerAt(table) && (table.players.length > 1 || cup.format !== 'ROUND_ROBIN'),
  );

const wonBy = (cup: Cup, entrant: Entrant) => won(cup).filter((table) => cup.winnerAt(table) === entrant);

export const pointsOf = (cup: Cup, entrant: Entrant) => wonBy(cup, entrant).length;

/** By wins, a champion has won a game. By points, they have played one. */
export const mayBeChampion = (cup: Cup, entrant: Entrant) =>
  wonBy(cup, entrant).some(({ players }) => players.length > 1) ||
  (cup.plan.rankBy === 'POINTS' && won(cup).some(({ sheet, players }) => sheet && players.includes(entrant)));

function totalAt(cup: Cup, table: Table, entrant: Entrant) {
  const [size, full] = [table.players.length, largest(cup.tablesIn(table.round))];
  const played = won(cup).filter(
    ({ round, sheet }) => round === table.round && sheet && sheet.stillIn.length > 1,
  );
  const [atFull, atSmall] = [true, false].map((isFull) => {
    const sheets = played.flatMap(({ players, sheet }) =>
      (players.length === full) === isFull ? sheet! : [],
    );
    const totals = sheets.flatMap((sheet) => sheet.stillIn.map((seat) => sheet.total(seat)));
    return sum(totals) / (totals.length || 1);
  }) as [number, number];
  let total = table.sheet?.total(table.players.indexOf(entrant)) ?? 0;
  if (size < full && atFull && atSmall)
    total *= [size / full, atFull / atSmall, full / size].sort((a, b) => a - b)[1]!;
  if (cup.winnerAt(table) === entrant && !played.includes(table)) total = Math.max(total, atFull || atSmall);
  return Math.round(total);
}

export function meritOf(cup: Cup, entrant: Entrant) {
  if (cup.plan.rankBy === 'POINTS')
    return sum(won(cup).map((table) => (table.players.includes(entrant) ? totalAt(cup, table, entrant) : 0)));
  const full = largest(cup.tables);
  const isWhole = (size: number) => cup.format === 'KNOCKOUT' || (cup.format === 'SWISS' && size === 1);
  return sum(wonBy(cup, entrant).map(({ players: { length } }) => (isWhole(length) ? full : length))) / full;
}
