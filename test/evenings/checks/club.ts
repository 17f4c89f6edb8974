import { expect } from '@jest/globals';
import Papa from 'papaparse';
import type { Pad } from '../pad/pad.js';
import type { Holder, Sheet } from '../pad/sheet.js';
import { checkPast } from './past.js';

const STANDINGS = '{ member { id } games wins points }';
export const SHEET = `id rules stated finishedAt memberIds struckOut result { winner playedAt seats { place credited } }
  position { status turn { seat } seats { score out } }`;

export const clubQuery = ({ clubId, seasons }: Pad) => `{ page: club(id: "${clubId}") {
  organisers { id } members { id } seasons { name }
  standings ${STANDINGS}
  ${seasons.map(({ span }, index) => `season${index}: standings(${span}) ${STANDINGS}`).join(' ')}
  games(first: 50) { nodes { ${SHEET} } }
  uncountedGames { ${SHEET} }
  unfinishedGames { ${SHEET} }
  standingsCsv: csv(table: STANDINGS) gamesCsv: csv(table: GAMES) turnsCsv: csv(table: TURNS) } }`;

const ids = (list: { id: string }[]) => list.map(({ id }) => id);
const memberId = (holder: Holder) => (typeof holder === 'string' ? null : holder.id);
const nameOf = (holder: Holder) =>
  typeof holder === 'string' ? holder : holder.erased ? '(erased)' : holder.name;
const rowsOf = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

const isPast = (row: Record<string, string>) => 'Total' in row && row.Entered === 'stated';

/** Rules 1, 2, 3 and 6: a sheet's seats, rules, totals, winner and date. */
function checkSheet(pad: Pad, sheet: Sheet, { rules, memberIds, position, result, struckOut }) {
  const title = `sheet ${pad.sheets.indexOf(sheet)}`;
  expect({
    title,
    target: rules.target,
    members: memberIds,
    totals: position.seats.map(({ score }) => score),
    onTurn: position.turn?.seat ?? 'over',
    struckOut,
    winner: result?.winner ?? null,
    ...(sheet.counts &&
      result && {
        date: pad.stepAt(result.playedAt),
        credited: result.seats.map(({ credited }) => credited),
        first: result.seats.flatMap(({ place }, seat) => (place === 1 ? seat : [])),
      }),
  }).toEqual({
    title,
    target: sheet.rules.target,
    members: sheet.holders.map(memberId),
    totals: sheet.seats.map((seat) => sheet.total(seat)),
    onTurn: sheet.over ? 'over' : sheet.play.onTurn,
    struckOut: sheet.struckOut,
    winner: sheet.counts ? sheet.winner : null,
    ...(sheet.counts && {
      date: sheet.date,
      credited: sheet.seats.map((seat) => sheet.turnsOf(seat).length > 0),
      first: [sheet.winner],
    }),
  });
}

function standingsOver(pad: Pad, since?: number, until: number | null = null) {
  const sheets = pad.sheets.filter(
    ({ counts, date }) => counts && date! >= (since ?? 0) && date! < (until ?? Infinity),
  );
  const lines = pad.members.map((member) => {
    const line = { member, games: 0, wins: 0, points: 0 };
    for (const sheet of sheets) {
      const seat = sheet.holders.indexOf(member);
      if (sheet.turnsOf(seat).length === 0) continue;
      line.games++;
      line.wins += Number(sheet.winner === seat);
      line.points += sheet.total(seat);
    }
    // Past games are from before every season.
    for (const { now, winner, struckOut } of since === undefined ? pad.past : []) {
      const seat = now.members.indexOf(member);
      if (seat < 0 || struckOut) continue;
      line.games++;
      line.wins += Number(winner === seat);
      line.points += now.totals[seat]!;
    }
    return line;
  });
  return lines
    .filter(({ member, games }) => games > 0 || !member.removed)
    .sort((a, b) => Math.sign(b.games) - Math.sign(a.games) || b.wins - a.wins || b.points - a.points);
}

function checkStandings(pad: Pad, club) {
  const text = ({ member, games, wins, points }) =>
    `${pad.members.find(({ id }) => id === member.id)!.name}: ${games} games, ${wins} wins, ${points} points`;
  expect(club.standings.map(text)).toEqual(standingsOver(pad).map(text));
  expect(club.seasons).toHaveLength(pad.seasons.length);
  for (const [index, { since, until }] of pad.seasons.entries())
    expect({ since, until, lines: club[`season${index}`].map(text) }).toEqual({
      since,
      until,
      lines: standingsOver(pad, since, until).map(text),
    });
}

function checkCsv(pad: Pad, { standingsCsv, gamesCsv, turnsCsv }) {
  expect(rowsOf(standingsCsv).map((row) => Object.values(row).join())).toEqual(
    standingsOver(pad).map(({ member, games, wins, points }) => [nameOf(member), games, wins, points].join()),
  );
  // An erasure also takes the names that its player typed, so from then on guests are not told apart.
  const erasure = pad.people.some(({ gone }) => gone === 'erased');
  const shown = (name: string) =>
    erasure && !pad.members.some((each) => each.name === name) ? 'guest' : name;
  const counted = pad.sheets.filter(({ counts }) => counts);
  const columns = (csv: string, ...names: string[]) =>
    rowsOf(csv)
      .filter((row) => !isPast(row))
      .map((row) => {
        const date = pad.stepAt(`${row['Finished (UTC)']!.replace(' ', 'T')}.999Z`);
        return [
          ids(pad.sheets).indexOf(row['Game id']!),
          date,
          shown(row.Player!),
          ...names.map((name) => row[name]),
        ].join();
      });
  const row = (sheet: Sheet, seat: number, ...cells: unknown[]) =>
    [pad.sheets.indexOf(sheet), sheet.date, shown(nameOf(sheet.holders[seat]!)), ...cells].join();
  const seats = counted.flatMap((sheet) =>
    sheet.seats.flatMap((seat) => {
      const begun = sheet.play.begun.filter((each) => each === seat).length;
      return sheet.turnsOf(seat).length > 0
        ? row(sheet, seat, sheet.total(seat), Number(sheet.winner === seat), begun)
        : [];
    }),
  );
  expect(columns(gamesCsv, 'Total', 'Won', 'Turns').sort()).toEqual(seats.sort());
  const turns = counted.flatMap((sheet) =>
    sheet.play.turns.map(({ seat, number, points, was }) => row(sheet, seat, number, points, was)),
  );
  expect(columns(turnsCsv, 'Turn', 'Points', 'Corrected from').sort()).toEqual(turns.sort());
}

export function checkClub(pad: Pad, club) {
  expect(ids(club.organisers)).toEqual(ids(pad.organisers));
  expect(ids(club.members)).toEqual(ids(pad.currentMembers));
  const lists = {
    counted: club.games.nodes,
    uncounted: club.uncountedGames,
    unfinished: club.unfinishedGames,
  };
  const games = Object.values(lists).flat();
  checkPast(
    pad,
    games.filter(({ stated }) => stated),
    rowsOf(club.gamesCsv).filter(isPast),
  );
  for (const sheet of pad.sheets) {
    const game = games.find(({ id }) => id === sheet.id);
    if (game) checkSheet(pad, sheet, game);
  }
  const numbers = (list: { id: string }[]) => list.map(({ id }) => ids(pad.sheets).indexOf(id)).sort();
  expect(Object.values(lists).map((list) => numbers(list.filter(({ stated }) => !stated)))).toEqual(
    [
      pad.sheets.filter(({ counts }) => counts),
      pad.sheets.filter(({ over, counts, play }) => over && !counts && play.turns.length > 0),
      pad.sheets.filter(({ over }) => !over),
    ].map(numbers),
  );
  checkStandings(pad, club);
  checkCsv(pad, club);
}
