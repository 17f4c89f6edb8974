import { headingOf, headingRowOf, headsNames, isData, isTotalRow, plain } from '../headings.js';
import { columnsOf, shareOf, type Row } from '../reader/sheet.js';
import { whenOf } from './dates.js';
import { isAbsent, totalOf } from './totals.js';

/** What a column holds. `scores` are the totals of the player whom its heading names. */
export type Role = 'date' | 'time' | 'game' | 'player' | 'total' | 'scores' | 'won' | 'guest' | 'unused';

/** What a row holds. */
export type Shape = 'game' | 'player';

export interface ResultsLayout {
  /** The index of the row of headings, or -1. */
  readonly heading: number;
  readonly roles: readonly Role[];
}

export const columnsAs = (roles: readonly Role[], role: Role): number[] =>
  roles.flatMap((each, column) => (each === role ? column : []));

/** A row with several totals, as under "Player 1, Score 1, Player 2, Score 2", is a whole game too. */
export const shapeOf = (roles: readonly Role[]): Shape =>
  columnsAs(roles, 'total').length === 1 ? 'player' : 'game';

export function guessResults(
  rows: readonly Row[],
  shape?: Shape,
  heading = headingRowOf(rows),
): ResultsLayout {
  const body = rows.slice(heading + 1, heading + 500).filter((row) => !isTotalRow(row));
  const all = columnsOf(rows);
  const titles = all.map((column) => rows[heading]?.cells[column] ?? '');
  const kinds = titles.map(headingOf);
  const having = (test: (cell: string) => boolean, share: number): number[] =>
    all.filter((column) => shareOf(body, column, test) > share);
  // A column of bad totals is still a player's, and its faults must be named.
  const numeric = having(
    (cell) => totalOf(cell) !== null || /^[=#]|^-?\d[\d.,]*(e[+-]?\d+)?$/i.test(cell),
    0,
  );
  const dated = having((cell) => totalOf(cell) === null && whenOf(cell) !== null, 0.5);
  const worded = having((cell) => !isData(cell) && !isAbsent(cell), 0.5).filter(
    (column) => !dated.includes(column),
  );
  const called = (kind: string, among = all): number[] => among.filter((column) => kinds[column] === kind);
  const unknown = (among: number[]): number[] => among.filter((column) => kinds[column] === undefined);

  const roles = all.map((): Role => 'unused');
  const give = (role: Role, columns: readonly number[]): void =>
    columns.forEach((column) => roles[column] === 'unused' && (roles[column] = role));
  // A form's timestamp says when a result was sent in, which may be days later.
  const dates = called('date', dated).sort(
    (a, b) =>
      Number(/stamp|stempel/.test(plain(titles[a]!))) - Number(/stamp|stempel/.test(plain(titles[b]!))),
  );
  give('date', [...dates, ...dated, ...called('date')].slice(0, 1));
  give(
    'time',
    called(
      'time',
      having((cell) => /^\d\d?:\d\d/.test(cell), 0.5),
    ).slice(0, 1),
  );
  give('game', called('game'));
  give(
    'won',
    called('won')
      .filter((column) => shareOf(body, column, (cell) => (totalOf(cell) ?? 0) > 1) === 0)
      .slice(0, 1),
  );
  give(
    'guest',
    called('guest').filter((column) => shareOf(body, column, (cell) => (totalOf(cell) ?? 0) > 1) === 0),
  );

  const free = (column: number): boolean => roles[column] === 'unused';
  const headed = worded.filter((column) => headsNames(titles[column]!));
  const players = headed.length > 0 ? headed : unknown(worded).filter(free).slice(0, 1);
  const others = unknown(numeric).filter(free);
  const totals = called('total', numeric);
  const listsPlayers = headed.length > 0 || (players.length > 0 && (heading < 0 || others.length < 2));
  // Numbers past the last heading come from a comma in a total, and must not be passed over.
  const lastTitled = titles.findLastIndex((title) => title !== '');
  give('scores', heading < 0 ? [] : others.filter((column) => column > lastTitled));

  if (players.length > 1 && totals.length === players.length && shape !== 'player') {
    give('player', players);
    give('total', totals);
  } else if (shape ? shape === 'player' : listsPlayers) {
    give('player', players);
    give('total', [totals[0] ?? others.filter(free).at(-1) ?? []].flat());
    if (heading < 0) give('game', others);
  } else {
    // "Player 1" may be a name, and so may "Day" or "Won", if they have totals under them.
    const large = having((cell) => (totalOf(cell) ?? 0) >= 100, 0.5);
    const named = (column: number): boolean =>
      kinds[column] === undefined || (!['other', 'total'].includes(kinds[column]) && large.includes(column));
    give(
      'scores',
      numeric.filter((column) => titles[column] !== '' && named(column)),
    );
  }
  return { heading, roles };
}
