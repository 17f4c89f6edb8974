import type { SelectQueryBuilder } from 'kysely';
import type { PlayerStats } from '../scores/scores-queries.js';
import type { Db, ReadTables, ResultRow, RunningTotalRow } from '../tables.js';
import { totalsIn, type Totals } from './running-totals.js';

/** From `since` up to, but not including, `until`. Both are ISO 8601 times in UTC, with milliseconds. */
export interface Span {
  readonly since: string;
  readonly until: string;
}

/** A player's statistics with table dice. */
export async function tableStats(db: Db, playerId: string): Promise<PlayerStats> {
  const row = await db
    .selectFrom('results')
    .select(({ fn }) => [
      fn.countAll().as('games'),
      fn.sum('won').as('wins'),
      fn.sum('turns').as('turns'),
      fn.sum('busts').as('busts'),
      fn.max('best_turn').as('bestTurn'),
    ])
    .where('player_id', '=', playerId)
    .executeTakeFirstOrThrow();
  const [games, wins, turns, busts, bestTurn] = [row.games, row.wins, row.turns, row.busts, row.bestTurn].map(
    Number,
  );
  return { games, wins, turns, busts, bestTurn } as PlayerStats;
}

/** Each member's totals over a span. It reads two rows for each, however many games they have played. */
export async function totalsOf(db: Db, clubId: string, { since, until }: Span): Promise<Map<string, Totals>> {
  const before = (
    time: string,
    bound: keyof Span,
  ): SelectQueryBuilder<ReadTables, never, RunningTotalRow & { sign: number }> =>
    db
      .selectFrom('club_people')
      .innerJoin('running_totals as latest', (join) =>
        join
          .onRef('latest.member_id', '=', 'role')
          .on('latest.mark', '=', (eb) =>
            eb
              .selectFrom('running_totals')
              .select('running_totals.mark')
              .whereRef('running_totals.member_id', '=', 'role')
              .where('running_totals.mark', '<', time)
              .orderBy('running_totals.mark', 'desc')
              .limit(1),
          ),
      )
      .selectAll('latest')
      .select((eb) => eb.lit(bound === 'until' ? 1 : -1).as('sign'))
      .where('club_id', '=', clubId);
  // One statement, so that both ends are read at one moment.
  const rows = await before(until, 'until').unionAll(before(since, 'since')).execute();
  const totals = new Map<string, Totals>();
  for (const { member_id, sign, ...row } of rows) {
    const [sum, end] = [totalsIn(totals.get(member_id)), totalsIn(row)];
    totals.set(member_id, {
      games: sum.games + sign * end.games,
      wins: sum.wins + sign * end.wins,
      points: sum.points + sign * end.points,
    });
  }
  return totals;
}

/** The seats of a club's finished games, oldest game first. */
export function resultsOf(
  db: Db,
  clubId: string,
  { since, until }: Span,
  limit: number,
): Promise<ResultRow[]> {
  return db
    .selectFrom('results')
    .selectAll()
    .where('club_id', '=', clubId)
    .where('finished_at', '>=', since)
    .where('finished_at', '<', until)
    .orderBy('finished_at')
    .orderBy('game_id')
    .orderBy('seat')
    .limit(limit)
    .execute();
}

/** The ids of a club's finished games, newest first. Null if `before` is not one of them. */
export async function finishedGamesOf(
  db: Db,
  clubId: string,
  { since, until }: Span,
  before: string | null,
  limit: number,
): Promise<string[] | null> {
  const games = db
    .selectFrom('results')
    .select(['game_id', 'finished_at'])
    .where('club_id', '=', clubId)
    .where('seat', '=', 0);
  const last = before === null ? null : await games.where('game_id', '=', before).executeTakeFirst();
  if (last !== null && !last?.finished_at) return null;
  const rows = await games
    .where('finished_at', '>=', since)
    .where('finished_at', '<', until)
    .$if(last !== null, (query) =>
      query.where((eb) =>
        eb(eb.refTuple('finished_at', 'game_id'), '<', eb.tuple(last!.finished_at, last!.game_id)),
      ),
    )
    .orderBy('finished_at', 'desc')
    .orderBy('game_id', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row) => row.game_id);
}

export async function unfinishedGamesOf(db: Db, clubId: string, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom('results')
    .select('game_id')
    .where('club_id', '=', clubId)
    .where('finished_at', 'is', null)
    .where('seat', '=', 0)
    .orderBy('game_id')
    .limit(limit)
    .execute();
  return rows.map((row) => row.game_id);
}
