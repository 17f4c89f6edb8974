import type { BotLevel, GameStatus, SeatSetup } from '@rollbook/game';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Db, ReadTables } from '../tables.js';

/** In place of a player, as the viewer who sees every game. */
export const OPERATOR = Symbol('Operator');

export interface GameFilter {
  /** Sees their own unlisted games too. */
  readonly viewer: string | null | typeof OPERATOR;
  readonly status?: GameStatus | undefined;
  readonly preset?: string | undefined;
  readonly playerId?: string | undefined;
  /** Another player who has a seat. */
  readonly opponentId?: string | undefined;
  readonly level?: BotLevel | undefined;
  readonly creatorId?: string | undefined;
  /** A club's id is the key to its games, unlisted ones too. */
  readonly clubId?: string | undefined;
  /** Bounds on the time of creation. */
  readonly since?: string | undefined;
  readonly until?: string | undefined;
  readonly open?: boolean | undefined;
  /** Only games created before the one with this id. */
  readonly before?: string | undefined;
  readonly limit: number;
}

/** Listed games, but for the unfinished ones of a banned player; and the viewer's own. */
function shownTo(eb: ExpressionBuilder<ReadTables, 'games'>, viewer: string | null): Expression<SqlBool> {
  const members = eb.selectFrom('members').select('seated').whereRef('game_number', '=', 'number');
  const banned = members.innerJoin('players', 'players.id', 'player_id').where('hidden', '=', 1);
  return eb.or([
    eb.and([eb('listed', '=', 1), eb.or([eb('status', '=', 'FINISHED'), eb.not(eb.exists(banned))])]),
    eb.exists(members.where('player_id', '=', viewer ?? '')),
  ]);
}

/** Their ids, newest first. Null if `before` is no game's. */
export async function listGames(db: Db, filter: GameFilter): Promise<string[] | null> {
  const { viewer, status, preset, playerId, creatorId, clubId, since, until, open, before, limit } = filter;
  let query = db.selectFrom('games').select('id');
  if (viewer !== OPERATOR) query = query.where('withdrawn', '=', 0);
  if (clubId !== undefined) query = query.where('club_id', '=', clubId);
  else if (viewer !== OPERATOR) query = query.where((eb) => shownTo(eb, viewer));
  if (creatorId !== undefined) query = query.where('creator', '=', creatorId);
  if (filter.opponentId !== undefined)
    query = query.where((eb) =>
      eb.exists(
        eb
          .selectFrom('members')
          .select('seated')
          .whereRef('game_number', '=', 'number')
          .where((eb) => eb.and({ player_id: filter.opponentId, seated: 1 })),
      ),
    );
  if (filter.level !== undefined) query = query.where('seats', 'like', `%"${filter.level}"%`);
  if (since !== undefined) query = query.where('created_at', '>=', since);
  if (until !== undefined) query = query.where('created_at', '<', until);
  if (status !== undefined) query = query.where('status', '=', status);
  if (preset !== undefined) query = query.where('preset', '=', preset);
  if (open !== undefined) query = query.where('open', '=', open ? 1 : 0);
  // Follows from `open`, but lets the lobby use the index on status.
  if (open) query = query.where('status', '=', 'WAITING');
  let below = 2 ** 31 - 1;
  if (before !== undefined) {
    const last = await db.selectFrom('games').select('number').where('id', '=', before).executeTakeFirst();
    if (!last) return null;
    below = last.number;
  }
  // A player's are ordered by the key of their own rows, so that a page reads no more of them than it shows.
  const ordered =
    playerId === undefined
      ? query.where('number', '<', below).orderBy('number', 'desc')
      : query
          .innerJoin('members as own', 'own.game_number', 'number')
          .where('own.player_id', '=', playerId)
          .where('own.seated', '=', 1)
          .where('own.game_number', '<', below)
          .orderBy('own.game_number', 'desc');
  return (await ordered.limit(limit).execute()).map((row) => row.id);
}

/** How many of a player's latest games are looked through for their opponents. */
const GAMES_FOR_OPPONENTS = 1000;

/** Whom a player has met, in games that the viewer may see. The latest first. */
export async function opponentsOf(
  db: Db,
  playerId: string,
  viewer: string | null,
  limit: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .select('seats')
    .where((eb) => shownTo(eb, viewer))
    .innerJoin('members as own', 'own.game_number', 'number')
    .where('own.player_id', '=', playerId)
    .where('own.seated', '=', 1)
    .orderBy('own.game_number', 'desc')
    .limit(GAMES_FOR_OPPONENTS)
    .execute();
  const met = rows.flatMap(({ seats }) =>
    (JSON.parse(seats) as SeatSetup[]).flatMap((seat) => seat.playerId ?? []),
  );
  return [...new Set(met)].filter((id) => id !== playerId).slice(0, limit);
}

/** The games in which a player has the turn; the longest kept waiting first. */
export async function gamesWaitingFor(db: Db, playerId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .select('id')
    .where('waits_for', '=', playerId)
    .orderBy('moved_at')
    .execute();
  return rows.map((row) => row.id);
}

/** The latest games in which a seat is kept for a player who has yet to answer. */
export async function challengesTo(db: Db, playerId: string, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom('members')
    .innerJoin('games', 'number', 'game_number')
    .select('id')
    .where('player_id', '=', playerId)
    .where((eb) => eb('challenged', '=', eb.lit(1)))
    .orderBy('number', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row) => row.id);
}

/** Listed or not. */
export async function newestGames(db: Db, limit: number): Promise<string[]> {
  const rows = await db.selectFrom('games').select('id').orderBy('number', 'desc').limit(limit).execute();
  return rows.map((row) => row.id);
}

/** The one with the latest move first. */
export async function unfinishedGames(db: Db): Promise<string[]> {
  const unfinished = db.selectFrom('games').select('id').where('status', 'in', ['WAITING', 'PLAYING']);
  return (await unfinished.orderBy('moved_at', 'desc').execute()).map((row) => row.id);
}

/** How many unfinished games a player has created or has a seat in. */
export async function countOpenGames(db: Db, playerId: string): Promise<number> {
  const { count } = await db
    .selectFrom('members')
    .select((eb) => eb.fn.countAll().as('count'))
    .where('player_id', '=', playerId)
    // A literal, since a planner may not match a parameter to a partial index.
    .where((eb) => eb('unfinished', '=', eb.lit(1)))
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** Those that a player has created or has a seat in. */
export async function unfinishedGamesWith(db: Db, playerId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('members')
    .innerJoin('games', 'number', 'game_number')
    .select('id')
    .where('player_id', '=', playerId)
    .where((eb) => eb('unfinished', '=', eb.lit(1)))
    .execute();
  return rows.map((row) => row.id);
}

/** Those of these games that were created as listed. */
export async function listedAmong(db: Db, ids: readonly string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom('games')
    .select('id')
    .where('id', 'in', ids)
    .where('listed', '=', 1)
    .execute();
  return new Set(rows.map((row) => row.id));
}

export async function listedAsFinished(db: Db, id: string): Promise<boolean> {
  const row = await db.selectFrom('games').select('status').where('id', '=', id).executeTakeFirst();
  return row?.status === 'FINISHED';
}

/** The games whose deadline has come by `time`. */
export async function overdueGames(db: Db, time: string, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .select('id')
    .where('deadline', '<=', time)
    .orderBy('deadline')
    .limit(limit)
    .execute();
  return rows.map((row) => row.id);
}
