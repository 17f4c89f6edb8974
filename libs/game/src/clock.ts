import type { EventType, Setup } from './events.js';
import type { Game } from './state.js';

export const MAX_MOVE_SECONDS = 30 * 24 * 60 * 60;

/** The last time that has a four-digit year, so that times sort as text. */
const END_OF_TIME = Date.UTC(9999, 11, 31);

/** Whether an event leaves the position as it was, so that a move that did not see it still fits. */
export function isQuiet(type: EventType): boolean {
  return type === 'ChainCommitted' || type === 'TimeCalled' || type === 'TimeCallLifted';
}

/** A seat that resigns out of turn buys the seat on turn no time. */
export function restartsClock(type: EventType): boolean {
  return !['SeatWentOut', 'ClockExtended', 'SeedReplaced'].includes(type) && !isQuiet(type);
}

/** The seconds that a game waits for its start, or for a person's move. Null for no limit. */
export function patienceOf(
  limits: Pick<Setup, 'moveSeconds' | 'idleSeconds'>,
  started: boolean,
): number | null {
  return (started ? limits.moveSeconds : null) ?? limits.idleSeconds ?? null;
}

export function later(time: string, milliseconds: number): string {
  return new Date(Math.min(Date.parse(time) + milliseconds, END_OF_TIME)).toISOString();
}

/** When the game stops waiting. Null if it is over, waits for a bot or a throw, or has no limit. */
export function deadlineOf(game: Game): string | null {
  if (game.chains.request) return null;
  const started = game.phase === 'PLAYING';
  if (started ? game.seats[game.turn.seat]!.kind === 'BOT' : game.phase !== 'WAITING') return null;
  const seconds = patienceOf(game.setup, started);
  return seconds === null ? null : later(game.clock.since, 1000 * seconds + game.clock.extension);
}
