import { sql } from 'kysely';
import type { Db } from '../tables.js';
import type { ResultRow } from './kept-game.js';

/** A time without its milliseconds and zone. */
export const secondOf = (time: string): string => time.slice(0, 19);

export type KnownSeat = Pick<ResultRow, 'game_id' | 'member_id' | 'finished_at' | 'score'>;

/** The credited seats of a club's games that count in any of these seconds, which must be in order. */
export function resultsAt(db: Db, clubId: string, seconds: readonly string[]): Promise<KnownSeat[]> {
  return db
    .selectFrom('results')
    .select(['game_id', 'member_id', 'finished_at', 'score'])
    .where('club_id', '=', clubId)
    .where('finished_at', '>=', `${seconds[0]}.000Z`)
    .where('finished_at', '<=', `${seconds.at(-1)}.999Z`)
    .where(sql<string>`substr(finished_at, 1, 19)`, 'in', seconds)
    .execute();
}

/** Those of these games that were played in a club, even if they have since been struck out, reopened or corrected. */
export async function playedInClub(db: Db, clubId: string, ids: readonly string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .leftJoin('kept_games', 'kept_games.id', 'games.id')
    .select(['games.id', 'games.club_id', 'kept_games.status'])
    .where('games.id', 'in', ids)
    .execute();
  return rows.filter((row) => row.club_id === clubId && row.status !== 'UNPLAYED').map(({ id }) => id);
}
