import type { Db } from '../tables.js';
import type { Board } from './ranking.js';

export interface PlayerStats {
  readonly games: number;
  readonly wins: number;
  readonly turns: number;
  readonly busts: number;
  readonly bestTurn: number;
}

export interface HighScore {
  readonly rank: number;
  readonly playerId: string;
  readonly wins: number;
  readonly turns: number | null;
  readonly gameId: string | null;
}

/** With server dice. */
export async function playerStats(db: Db, playerId: string): Promise<PlayerStats> {
  const row = await db
    .selectFrom('player_stats')
    .select(['games', 'wins', 'turns', 'busts', 'best_turn as bestTurn'])
    .where('player_id', '=', playerId)
    .executeTakeFirst();
  return row ?? { games: 0, wins: 0, turns: 0, busts: 0, bestTurn: 0 };
}

export async function highScores(db: Db, preset: string, board: Board, limit: number): Promise<HighScore[]> {
  const rows = await db
    .selectFrom('high_scores')
    .selectAll()
    .where((eb) => eb.and({ preset, board }))
    .where((eb) =>
      eb.not(
        eb.exists(
          eb.selectFrom('players').select('id').whereRef('id', '=', 'player_id').where('hidden', '=', 1),
        ),
      ),
    )
    .orderBy('place')
    .orderBy('achieved_at')
    .orderBy('player_id')
    .limit(limit)
    .execute();
  return rows.map((row, index) => ({
    rank: index + 1,
    playerId: row.player_id,
    wins: row.wins,
    turns: board === 'SOLO' ? row.place : null,
    gameId: row.game_id,
  }));
}
