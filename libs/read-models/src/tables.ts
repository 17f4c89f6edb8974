import type { GameStatus } from '@rollbook/game';
import type { Kysely } from 'kysely';

/** SQLite has no booleans, so both databases store 0 or 1. */
export type Flag = 0 | 1;

export interface GameRow {
  id: string;
  /** The order of creation in the log. */
  number: number;
  preset: string;
  status: GameStatus;
  listed: Flag;
  creator: string;
  /** JSON: SeatSetup[], with those who have joined. */
  seats: string;
  /** It waits, and has a seat to take. */
  open: Flag;
  /** A player's id, BOT, or null while nobody has the turn. */
  waits_for: string | null;
  /** The time of its latest event. */
  moved_at: string;
  move_seconds: number | null;
  idle_seconds: number | null;
  /** When it stops waiting for its start or for a person. */
  deadline: string | null;
}

/** A player's part in a game: a seat, or having created it. */
export interface MemberRow {
  player_id: string;
  game_number: number;
  seated: Flag;
  /** Follows the game's status, so that counting these reads none of a player's history. */
  unfinished: Flag;
}

/** What the scores need to know about a game until it ends. */
export interface UnscoredRow {
  id: string;
  /** JSON: UnscoredGame. */
  entry: string;
}

export interface StatsRow {
  player_id: string;
  games: number;
  wins: number;
  turns: number;
  busts: number;
  best_turn: number;
}

export interface HighScoreRow {
  preset: string;
  /** SOLO, VS_PEOPLE, or a bot level. */
  board: string;
  player_id: string;
  wins: number;
  /** Lower is better: turns on the solo board, minus the wins on the others. */
  place: number;
  achieved_at: string;
  /** Null if the game is unlisted. */
  game_id: string | null;
}

export interface ReadTables {
  /** The column `landmark` names the last event applied, if the log is in another database. */
  checkpoints: { projection: string; version: number; position: string; landmark: string };
  reaction_checkpoints: { reaction: string; version: number; position: string };
  games: GameRow;
  members: MemberRow;
  unscored_games: UnscoredRow;
  player_stats: StatsRow;
  high_scores: HighScoreRow;
  /** These two are not projections, so a rebuild leaves them alone. */
  heartbeat: { at: string };
  outages: { began_at: string; ended_at: string };
}

export type Db = Kysely<ReadTables>;

export const flag = (value: boolean): Flag => (value ? 1 : 0);
