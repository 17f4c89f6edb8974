import type { Db } from '../tables.js';
import type { NoticedGame } from './game-notices.js';
import type { NoticeRow } from './notice.js';

/** A player's notices that show by now, the newest first, and the time at which the next will. */
export async function inboxOf(
  db: Db,
  playerId: string,
  now: string,
  limit: number,
): Promise<{ notices: NoticeRow[]; nextAt: string | null }> {
  const own = db.selectFrom('notices').selectAll().where('player_id', '=', playerId);
  const shown = own.where((eb) => eb.or([eb('kind', '!=', 'CLOCK'), eb('at', '<=', now)]));
  const next = own.where('kind', '=', 'CLOCK').where('at', '>', now);
  return {
    notices: await shown
      .orderBy('at', 'desc')
      .orderBy('version', 'desc')
      .orderBy('game_id')
      .limit(limit)
      .execute(),
    nextAt: (await next.orderBy('at').limit(1).executeTakeFirst())?.at ?? null,
  };
}

/** The longest due first. */
export function noticesToPush(db: Db, now: string, limit: number): Promise<NoticeRow[]> {
  return db
    .selectFrom('notices')
    .selectAll()
    .where('push_at', '<=', now)
    .orderBy('push_at')
    .limit(limit)
    .execute();
}

/** Whether a player is known to have heard that a game began. */
export async function wasTold(db: Db, gameId: string, playerId: string): Promise<boolean> {
  const row = await db
    .selectFrom('noticed_games')
    .select('entry')
    .where('id', '=', gameId)
    .executeTakeFirst();
  return !row || (JSON.parse(row.entry) as NoticedGame).told.includes(playerId);
}
