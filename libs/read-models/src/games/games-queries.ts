import type { GameStatus } from '@rollbook/game';
import type { Db } from '../tables.js';

export interface GameFilter {
  /** Sees their own unlisted games too. */
  readonly viewer: string | null;
  readonly status?: GameStatus | undefined;
  readonly preset?: string | undefined;
  readonly playerId?: string | undefined;
  readonly open?: boolean | undefined;
  /** Only games created before the one with this id. */
  readonly before?: string | undefined;
  readonly limit: number;
}

/** Their ids, newest first. Null if `before` is no game's. */
export async function listGames(
  db: Db,
  { viewer, status, preset, playerId, open, before, limit }: GameFilter,
): Promise<string[] | null> {
  let query = db
    .selectFrom('games')
    .select('id')
    .where((eb) =>
      eb.or([
        eb('listed', '=', 1),
        eb.exists(
          eb
            .selectFrom('members')
            .select('seated')
            .where('player_id', '=', viewer ?? '')
            .whereRef('game_number', '=', 'number'),
        ),
      ]),
    );
  if (status !== undefined) query = query.where('status', '=', status);
  if (preset !== undefined) query = query.where('preset', '=', preset);
  if (open !== undefined) query = query.where('open', '=', open ? 1 : 0);
  // Follows from `open`, but lets the lobby use the index on status.
  if (open) query = query.where('status', '=', 'WAITING');
  if (before !== undefined) {
    const last = await db.selectFrom('games').select('number').where('id', '=', before).executeTakeFirst();
    if (!last) return null;
    query = query.where('number', '<', last.number);
  }
  if (playerId !== undefined) {
    query = query.where(
      'number',
      'in',
      db
        .selectFrom('members')
        .select('game_number')
        .where('player_id', '=', playerId)
        .where('seated', '=', 1),
    );
  }
  return (await query.orderBy('number', 'desc').limit(limit).execute()).map((row) => row.id);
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

/** Listed or not. */
export async function newestGames(db: Db, limit: number): Promise<string[]> {
  const rows = await db.selectFrom('games').select('id').orderBy('number', 'desc').limit(limit).execute();
  return rows.map((row) => row.id);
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

export async function listedAsFinished(db: Db, id: string): Promise<boolean> {
  const row = await db.selectFrom('games').select('status').where('id', '=', id).executeTakeFirst();
  return row?.status === 'FINISHED';
}

/** The games whose deadline has come by `time`. */
export async function overdueGames(db: Db, time: string): Promise<string[]> {
  const rows = await db.selectFrom('games').select('id').where('deadline', '<=', time).execute();
  return rows.map((row) => row.id);
}
