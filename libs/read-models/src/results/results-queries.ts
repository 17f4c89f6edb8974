import type { SelectQueryBuilder } from 'kysely';
import type { PlayerStats } from '../scores/scores-queries.js';
import type { Db, ReadTables } from '../tables.js';
import type { KeptGameRow, ResultRow } from './kept-game.js';
import { gameOfMark, markOf, totalsIn, type RunningTotalRow, type Totals } from './running-totals.js';

/** From `since` up to, but not including, `until`. Both are ISO 8601 times in UTC, with milliseconds. */
export interface Span {
  readonly since: string;
  readonly until: string;
}

/** A player's statistics with table dice. */
export async function tableStats(db: Db, playerId: string, unlistedToo: boolean): Promise<PlayerStats> {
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
    .$if(!unlistedToo, (query) => query.where('listed', '=', 1))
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

/** A game's credited seats, in order of play. */
export type SeatResults = readonly ResultRow[];

/** A place among a club's games, which are in order of their time and then their id. */
export type ResultMark = Pick<ResultRow, 'finished_at' | 'game_id'>;

/** More than any game has, and few enough to read without holding up a move. */
const SEATS_AT_ONCE = 80;
const GAMES_AT_ONCE = 20;

const resultsInOrder = (db: Db): SelectQueryBuilder<ReadTables, 'results', ResultRow> =>
  db.selectFrom('results').selectAll().orderBy('finished_at').orderBy('game_id').orderBy('seat');

function byGame(rows: readonly ResultRow[]): SeatResults[] {
  const games: ResultRow[][] = [];
  for (const row of rows) {
    if (row.game_id !== games.at(-1)?.[0]!.game_id) games.push([]);
    games.at(-1)!.push(row);
  }
  return games;
}

/** The next few of a club's games in a span, oldest first. None once they have all been read. */
export async function nextResults(
  db: Db,
  clubId: string,
  { since, until }: Span,
  after: ResultMark | null,
): Promise<SeatResults[]> {
  const from = after && after.finished_at >= since ? after : { finished_at: since, game_id: '' };
  const rows = await resultsInOrder(db)
    .where('club_id', '=', clubId)
    .where((eb) => eb(eb.refTuple('finished_at', 'game_id'), '>', eb.tuple(from.finished_at, from.game_id)))
    .where('finished_at', '<', until)
    .limit(SEATS_AT_ONCE)
    .execute();
  const games = byGame(rows);
  // The limit may have cut the last game short.
  return rows.length === SEATS_AT_ONCE ? games.slice(0, -1) : games;
}

/** The same, of only the games that one member played. Their running totals say which those are. */
export async function nextResultsOf(
  db: Db,
  memberId: string,
  { since, until }: Span,
  after: ResultMark | null,
): Promise<SeatResults[]> {
  const marks = await db
    .selectFrom('running_totals')
    .select('mark')
    .where('member_id', '=', memberId)
    .where('mark', '>', after ? markOf(after) : since)
    .where('mark', '<', until)
    .orderBy('mark')
    .limit(GAMES_AT_ONCE)
    .execute();
  if (marks.length === 0) return [];
  const ids = marks.map(({ mark }) => gameOfMark(mark));
  return byGame(await resultsInOrder(db).where('game_id', 'in', ids).execute());
}

export interface ClubGamesFilter extends Span {
  readonly clubId: string;
  readonly status: KeptGameRow['status'];
  /** Only those that come after the game with this id. */
  readonly after: string | null;
  readonly limit: number;
}

/** The ids of a club's games, the latest first. Null if `after` is not one of them. */
export async function gamesOfClub(db: Db, filter: ClubGamesFilter): Promise<string[] | null> {
  const { clubId, status, since, until, after, limit } = filter;
  const games = db.selectFrom('kept_games').select(['id', 'played_at']).where('club_id', '=', clubId);
  const last = after === null ? null : await games.where('id', '=', after).executeTakeFirst();
  if (last !== null && !last?.played_at) return null;
  const rows = await games
    .where('status', '=', status)
    .where('played_at', '>=', since)
    .where('played_at', '<', until)
    .$if(last !== null, (query) =>
      query.where((eb) => eb(eb.refTuple('played_at', 'id'), '<', eb.tuple(last!.played_at, last!.id))),
    )
    .orderBy('played_at', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row) => row.id);
}
