import type { Db } from '../tables.js';
import type { ResultRow } from './kept-game.js';

/** A member's totals over all their games up to and including one, so that any span of time is two rows. */
export interface RunningTotalRow {
  member_id: string;
  /** When that game ended, a space, and its id. */
  mark: string;
  games: number;
  wins: number;
  points: number;
}

declare module '../tables.js' {
  interface ReadTables {
    running_totals: RunningTotalRow;
  }
}

export type Totals = Pick<RunningTotalRow, 'games' | 'wins' | 'points'>;

export const markOf = ({ finished_at, game_id }: Pick<ResultRow, 'finished_at' | 'game_id'>): string =>
  `${finished_at} ${game_id}`;

export const gameOfMark = (mark: string): string => mark.split(' ')[1]!;

export const NO_GAMES: Totals = { games: 0, wins: 0, points: 0 };

/** PostgreSQL gives a bigint as text. */
export const totalsIn = ({ games, wins, points }: Totals = NO_GAMES): Totals => ({
  games,
  wins,
  points: Number(points),
});

/** So that one statement stays within every database's limit on parameters. */
export const ROWS_AT_ONCE = 1000;

const plus = (a: Totals, b: Totals, sign = 1): Totals => ({
  games: a.games + sign * b.games,
  wins: a.wins + sign * b.wins,
  points: a.points + sign * b.points,
});

/** `changes` gives, by mark, what a game now adds to the member's totals, or null if it no longer counts. */
async function recountMember(db: Db, member_id: string, changes: Map<string, Totals | null>): Promise<void> {
  const marks = [...changes.keys()].sort();
  const [first, last] = [marks[0]!, marks.at(-1)!];
  const before = await db
    .selectFrom('running_totals')
    .selectAll()
    .where('member_id', '=', member_id)
    .where('mark', '<', first)
    .orderBy('mark', 'desc')
    .limit(1)
    .executeTakeFirst();
  const between = await db
    .deleteFrom('running_totals')
    .where('member_id', '=', member_id)
    .where('mark', '>=', first)
    .where('mark', '<=', last)
    .returningAll()
    .execute();
  let [was, now] = [totalsIn(before), totalsIn(before)];
  for (const row of between.sort((a, b) => (a.mark < b.mark ? -1 : 1))) {
    if (!changes.has(row.mark)) changes.set(row.mark, plus(totalsIn(row), was, -1));
    was = totalsIn(row);
  }
  const rows = [...changes.keys()].sort().flatMap((mark) => {
    const game = changes.get(mark);
    return game ? { member_id, mark, ...(now = plus(now, game)) } : [];
  });
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE)
    await db
      .insertInto('running_totals')
      .values(rows.slice(from, from + ROWS_AT_ONCE))
      .execute();
  const shift = plus(now, was, -1);
  await db
    .updateTable('running_totals')
    .set((eb) => ({
      games: eb('games', '+', shift.games),
      wins: eb('wins', '+', shift.wins),
      points: eb('points', '+', shift.points),
    }))
    .where('member_id', '=', member_id)
    .where('mark', '>', last)
    .execute();
}

/** Takes some results out of the running totals and puts others in, with four statements for each member. */
export async function recountTotals(
  db: Db,
  gone: readonly ResultRow[],
  come: readonly ResultRow[],
): Promise<void> {
  const members = new Map<string, Map<string, Totals | null>>();
  const note = (row: ResultRow, totals: Totals | null): void => {
    const { member_id } = row;
    if (member_id === null) return;
    const changes = members.get(member_id) ?? new Map<string, Totals | null>();
    members.set(member_id, changes.set(markOf(row), totals));
  };
  for (const row of gone) note(row, null);
  for (const row of come) note(row, { games: 1, wins: row.won, points: row.score });
  for (const [memberId, changes] of members) await recountMember(db, memberId, changes);
}
