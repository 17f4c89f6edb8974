import { heldSeats } from '@rollbook/game';
import { msg, timeSpan, type Message } from '@rollbook/messages';
import type { ApiError } from '../api-error.js';
import type { Client } from '../client.js';
import { playerMessage } from '../player-message.js';
import { untilAnswered } from '../retry.js';
import type { GameMemory } from './game-memory.js';
import type { Snapshot } from './snapshot.js';

/** A player is kept waiting on a rate limit for no longer than this, in all. Then they are told when to try again. */
const LONGEST_WAIT_SECONDS = 60;

export const pauseNotice = (seconds: number): Message =>
  msg('The server asks for a pause. Trying again in {wait}…', { wait: timeSpan(seconds) });

/** What the parts of a `LiveGame` share: the latest snapshot, the server, and what this device remembers. */
export class GameState {
  now = {
    frames: [],
    names: [],
    host: false,
    scorer: false,
    mySeats: [],
    clock: null,
    busy: false,
    trouble: null,
    alarm: null,
    doubt: null,
    rewinds: 0,
  } as unknown as Snapshot;
  /** Why the game's events are not being followed for now. */
  paused: Message | null = null;
  readonly listeners = new Set<() => void>();

  constructor(
    readonly client: Client,
    readonly memory: GameMemory,
    readonly id: string,
    /** Aborts when the game is closed. */
    readonly signal: AbortSignal,
  ) {}

  set(change: Partial<Snapshot>): void {
    const { frames, playerId, host, alarm } = { ...this.now, ...change };
    const game = frames.at(-1)?.game;
    const folded = game && { game, mySeats: heldSeats(game, { playerId, host }) };
    this.now = { ...this.now, ...change, ...folded, alarm: this.now.alarm ?? alarm };
    for (const listener of this.listeners) listener();
  }

  /** Resolves once the snapshot passes the test, after so long, or when the game is closed. */
  until(test: (now: Snapshot) => boolean, ms: number): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        this.listeners.delete(check);
        this.signal.removeEventListener('abort', done);
        resolve();
      };
      const check = (): void => void ((this.signal.aborted || test(this.now)) && done());
      const timer = setTimeout(done, ms);
      this.listeners.add(check);
      this.signal.addEventListener('abort', done);
      check();
    });
  }

  /** Repeats a request until it is answered, and shows the player why they wait. */
  retry<Answer>(send: (failures: number) => Promise<Answer>, quietly = false): Promise<Answer> {
    let waited = 0;
    const onFailure = (error: ApiError): void => {
      const { retryAfter } = error;
      waited += retryAfter ?? 0;
      if (waited > LONGEST_WAIT_SECONDS) throw error;
      if (!quietly)
        this.set({
          trouble:
            retryAfter === null
              ? msg('{problem} Trying again…', { problem: playerMessage(error) })
              : pauseNotice(retryAfter),
        });
    };
    return untilAnswered(send, onFailure, this.signal);
  }
}
