import type { Writable } from 'node:stream';
import type { SubscribePayload } from 'graphql-ws';
import { WebSocket } from 'ws';
import { LIMITS } from '../limits/limits.js';
import type { Release } from '../limits/tally.js';
import { weightOfMessage } from '../limits/weights.js';
import type { ApiContext } from './context.js';

export interface RunningOperation {
  readonly context: ApiContext;
  costOfAnswer: number;
  unpaid: number;
  /** Gives back its room in the node's memory. */
  release?: Release;
  /** Set for a subscription, once it has started. */
  answers?: AsyncIterator<unknown>;
}

/** What graphql-ws allows for a pong. Nest's driver has no option for it. */
const LIBRARY_PONG_MS = 12_000;
const MAX_REASON_BYTES = 123;
/** With more than this unsent, a sender waits until its message has been written. */
const GATHERED_BYTES = 16_384;

/** One client's connection, with its limits. It is given to `ws` as the class to make sockets of. */
export class ClientSocket extends WebSocket {
  id = '';
  address = '';
  operationsBegun = 0;
  /** Of the message that graphql-ws is handling. Read it before the first `await`. */
  messageWeight = 0;
  /** Keyed by request, not by id: a client may reuse an id before the earlier operation has finished. */
  readonly running = new Map<SubscribePayload, RunningOperation>();
  private wire?: Writable;

  open(id: string, address: string, wire: Writable): void {
    Object.assign(this, { id, address, wire });
    this.prependListener('message', (json: Buffer) => (this.messageWeight = weightOfMessage(json)));
    this.on('ping', () => this.dropIfBacklogged());
    this.once('close', () => {
      // graphql-ws ends only the latest subscription of each id.
      for (const { answers } of this.running.values()) void answers?.return?.();
    });
  }

  /**
   * Messages of one tick, such as a move's frames, go in one write. A subscription waits for `sent`, so little is
   * buffered for a client that is slow. Errors from a closed socket are ignored.
   */
  override send(text: string, sent?: object | (() => void)): void {
    this.dropIfBacklogged();
    const { wire } = this;
    if (wire?.writableCorked === 0) {
      wire.cork();
      process.nextTick(() => wire.uncork());
    }
    const done = (): void => void (typeof sent === 'function' && (sent as () => void)());
    if (this.bufferedAmount + text.length > GATHERED_BYTES) return super.send(text, done);
    super.send(text);
    done();
  }

  /** A reason may quote the client, and `ws` throws on one that is too long. */
  override close(code?: number, reason = ''): void {
    super.close(code, Buffer.byteLength(reason) > MAX_REASON_BYTES ? undefined : reason);
  }

  /**
   * graphql-ws calls this when a pong is late, which also happens when a client stops reading. We wait a little
   * longer.
   */
  override terminate(): void {
    const timer = setTimeout(() => super.terminate(), LIMITS.pongMs - LIBRARY_PONG_MS).unref();
    this.once('pong', () => clearTimeout(timer));
  }

  /** An error is a broken or oversized message, already answered with a close code. graphql-ws would print it. */
  override emit(event: string | symbol, ...args: unknown[]): boolean {
    return event !== 'error' && super.emit(event, ...args);
  }

  private dropIfBacklogged(): void {
    if (this.bufferedAmount > LIMITS.unsentBytes) super.terminate();
  }
}
