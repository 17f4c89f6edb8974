import type { Flag } from '../tables.js';

export type NoticeKind =
  | 'CHALLENGE'
  | 'REMATCH'
  | 'ACCEPTED'
  | 'JOINED'
  | 'DECLINED'
  | 'STARTED'
  | 'GAME_READY'
  | 'TURN'
  | 'CLOCK'
  | 'RESULT';

/** A player has at most one notice of each kind for a game. One that is no longer true is deleted. */
export interface NoticeRow {
  player_id: string;
  game_id: string;
  kind: NoticeKind;
  /** Of the event that it comes from. */
  version: number;
  /** When it shows. For a CLOCK, that is after its event. */
  at: string;
  preset: string;
  move_seconds: number | null;
  /** The player whom it is about. */
  other_id: string | null;
  /** For the RESULT of a game that has one. */
  won: Flag | null;
  seen: Flag;
  /** When to push it. Null once it is seen or sent, and for a player who has not asked for that. */
  push_at: string | null;
}

export const idOfNotice = ({ game_id, kind, version }: NoticeRow): string => `${game_id}.${kind}.${version}`;

export const gameOfNotice = (id: string): string => id.split('.')[0]!;
