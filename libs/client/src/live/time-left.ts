import { deadlineOf, type Game } from '@rollbook/game';
import { msg, timeSpan, type Message } from '@rollbook/messages';
import type { Client } from '../client.js';
import { graphql } from '../graphql.js';
import type { ClockReading, Snapshot } from './snapshot.js';

const CLOCK = graphql(`
  query Clock($id: ID!) {
    serverTime
    game(id: $id) {
      deadline
      position {
        version
      }
    }
  }
`);

/** A slower answer is too stale to set the clock by. */
const CLOCK_TIMEOUT_MS = 3000;

/** The whole round trip is counted against the player, who is then never shown more time than they have. */
export async function readClock(client: Client, id: string): Promise<ClockReading> {
  const asked = Date.now();
  const { serverTime, game } = await client.request(CLOCK, { id }, CLOCK_TIMEOUT_MS);
  return { skew: Date.parse(serverTime) - asked, deadline: game!.deadline, version: game!.position.version };
}

/** A game's clock in a few words, for lists and headings. Null with no clock. */
export function clockNote(moveSeconds: number | null): Message | null {
  return moveSeconds === null ? null : msg('{time} a move', { time: timeSpan(moveSeconds) });
}

/** The seconds from `now` until `Turn.deadline`, or until `extended` if that is later. Null if there is no deadline. */
export function secondsLeft(game: Game, now: number, extended: string | null = null): number | null {
  const deadline = game.phase === 'PLAYING' && game.setup.moveSeconds !== null ? deadlineOf(game) : null;
  if (deadline === null) return null;
  const end = Math.max(Date.parse(deadline), Date.parse(extended ?? deadline));
  return Math.max(Math.ceil((end - Math.max(now, Date.parse(game.clock.since))) / 1000), 0);
}

/** The seconds that the seat on turn has by the server's clock, given the device's. Null with no clock, or no connection. */
export function timeLeft({ game, frames, clock }: Snapshot, deviceTime: number): number | null {
  if (clock === null) return null;
  const sameWait = frames[clock.version - 1]?.game.clock.since === game.clock.since;
  return secondsLeft(game, deviceTime + clock.skew, sameWait ? clock.deadline : null);
}
