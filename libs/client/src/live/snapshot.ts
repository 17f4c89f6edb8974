import { keepsScore, type Game } from '@rollbook/game';
import type { Message } from '@rollbook/messages';
import type { Frame, RecordedEvent } from '@rollbook/record';

/** What the server last said of the time. */
export interface ClockReading {
  /** How far its time of day is ahead of this device's, in milliseconds. */
  readonly skew: number;
  /** The deadline at that version, with any time that is owed for an outage. */
  readonly deadline: string | null;
  readonly version: number;
}

/** A live game at one moment. Each change makes a new one. */
export interface Snapshot {
  /** The frame of version N is at N - 1. Never empty. */
  readonly frames: readonly Frame[];
  readonly game: Game;
  readonly names: readonly (string | null)[];
  readonly playerId: string | null;
  /** The player made the game or, in a club's game, is an organiser now. */
  readonly host: boolean;
  /** A host has handed the player its score sheet. */
  readonly scorer: boolean;
  readonly mySeats: readonly number[];
  readonly connected: boolean;
  /** Null while the connection is down, since time is given back only if the server was at fault. */
  readonly clock: ClockReading | null;
  /** A request is on its way. It is sent again until the server answers, or asks for a long pause. */
  readonly busy: boolean;
  /** Why the game cannot go on for now. */
  readonly trouble: Message | null;
  /** How often `frames` has been cut back to what the server still has. */
  readonly rewinds: number;
  /** The server says that its log went back, and that explains what this game has lost. */
  readonly wentBack: boolean;
  /** The server has contradicted what this device saw or sent. It stays raised. */
  readonly alarm: Message | null;
  /** Why a throw may have been picked, though a bad connection could explain it too. */
  readonly doubt: Message | null;
}

/** Enough of a snapshot to open its game again with no server. */
export interface GameCopy extends Pick<Snapshot, 'names' | 'playerId' | 'host' | 'scorer'> {
  readonly events: readonly RecordedEvent[];
}

/** Whether the player may move at all: they have a seat, or keep the score. */
export const takesPart = (now: Snapshot): boolean => now.mySeats.length > 0 || keepsScore(now.game, now);

/** Whoever keeps the score has every turn. */
export function isMyTurn(now: Snapshot): boolean {
  const { game, mySeats } = now;
  return game.phase === 'PLAYING' && (mySeats.includes(game.turn.seat) || keepsScore(game, now));
}

export const myClockRuns = (now: Snapshot): boolean => isMyTurn(now) && now.game.setup.moveSeconds !== null;
