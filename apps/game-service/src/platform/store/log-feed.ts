import { EventEmitter } from 'node:events';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { Inject, Injectable, type BeforeApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import {
  LOG_PAGE,
  LogWentBackError,
  stillHolds,
  type EventStore,
  type Interest,
  type LogEvent,
  type Position,
} from '@rollbook/event-store';
import type { Logger } from 'pino';
import { EVENT_STORE, LOGGER } from '../tokens.js';
import { Listeners, type Listener } from './listeners.js';

const RETRY_MS = 250;

/**
 * Delivers every node's events to listeners on this one, in order, and reconnects after an outage. Listeners must not
 * throw. Emits `outage` while the store is down, and `wentBack` if the log has lost the last event delivered.
 */
@Injectable()
export class LogFeed
  extends EventEmitter<{ outage: []; wentBack: [LogEvent] }>
  implements OnModuleInit, BeforeApplicationShutdown
{
  private readonly audience = new Listeners();
  private readonly stopping = new AbortController();
  private readonly followers = new Set<Promise<void>>();
  private last: LogEvent | null = null;
  private unfollow?: () => void;
  private verifying?: Promise<boolean>;

  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    super();
  }

  async onModuleInit(): Promise<void> {
    this.followFrom(await this.store.lastEvent());
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.followers);
  }

  /** Listens to one stream, or to all, until the returned function is called. */
  listen(hear: Listener, stream?: string): () => void {
    return stream === undefined ? this.listenWhile(() => true, hear) : this.audience.add(hear, stream);
  }

  /** Hears every stream while `isActive` holds, but may miss the types of event in `except`. Otherwise it overhears. */
  listenWhile(isActive: () => boolean, hear: Listener, except: readonly string[] = []): () => void {
    return this.audience.addForAll(hear, { isActive, except });
  }

  /** Hears what the node reads anyway, which always includes erasures. */
  overhear(hear: Listener): () => void {
    return this.listenWhile(() => false, hear);
  }

  /**
   * Delivers every event after a position: from the store until it has caught up, then from the shared feed. It ends
   * when the returned function is called, or when the log has lost the position and `lost` has succeeded.
   */
  follow(after: Position | null, hear: Listener, lost: () => Promise<unknown>): () => void {
    let joined = after === (this.last?.position ?? null);
    const joinIfCaughtUp = (): void => {
      if ((joined = after === this.last?.position)) stopReading?.();
    };
    const hearOwn: Listener = (event) => {
      if (joined) return;
      after = event.position;
      hear(event);
      joinIfCaughtUp();
    };
    const stopReading = joined ? null : this.read(after, null, hearOwn, lost);
    const stopListening = this.listen((event) => (joined ? hear(event) : joinIfCaughtUp()));
    return () => {
      stopReading?.();
      stopListening();
    };
  }

  /** Checks that the log still has the last event delivered. If not, it emits `wentBack` and resolves to false. */
  verify(): Promise<boolean> {
    const ask = async (): Promise<boolean> => {
      const { last } = this;
      if (await stillHolds(this.store, last)) return true;
      await this.startAgain(last!);
      return false;
    };
    return (this.verifying ??= ask().finally(() => (this.verifying = undefined)));
  }

  private async startAgain(lost: LogEvent): Promise<void> {
    const end = await this.store.lastEvent();
    if (this.last !== lost) return;
    this.followFrom(end);
    this.emit('wentBack', lost);
  }

  private followFrom(last: LogEvent | null): void {
    const hear: Listener = (event) => {
      this.last = event;
      this.audience.tell(event);
    };
    this.unfollow?.();
    this.last = last;
    this.unfollow = this.read(
      last?.position ?? null,
      last,
      hear,
      () => this.startAgain(this.last!),
      this.audience.interest,
    );
  }

  private read(
    after: Position | null,
    last: LogEvent | null,
    hear: Listener,
    lost: () => Promise<unknown>,
    interest?: () => Interest | null,
  ): () => void {
    const left = new AbortController();
    const signal = AbortSignal.any([left.signal, this.stopping.signal]);
    const follower = this.keepFollowing(after, last, hear, lost, signal, interest).finally(() =>
      this.followers.delete(follower),
    );
    this.followers.add(follower);
    return () => left.abort();
  }

  private async keepFollowing(
    after: Position | null,
    last: LogEvent | null,
    hear: Listener,
    lost: () => Promise<unknown>,
    signal: AbortSignal,
    interest?: () => Interest | null,
  ): Promise<void> {
    for (let warned = false; !signal.aborted;) {
      try {
        // After an outage, another event may have the position of the last one heard.
        if (!(await stillHolds(this.store, last))) throw new LogWentBackError();
        for await (const page of this.store.follow(after, signal, interest)) {
          if (signal.aborted) return;
          after = (last = page.at(-1)!).position;
          warned = false;
          page.forEach(hear);
          // SQLite answers without touching the event loop, and a long log must not starve requests.
          if (page.length >= LOG_PAGE) await setImmediate();
        }
      } catch (err) {
        if (signal.aborted) return;
        if (
          err instanceof LogWentBackError &&
          (await lost().then(
            () => true,
            () => false,
          ))
        )
          return;
        if (!warned) this.logger.warn({ err }, 'Lost the event log; following it again');
        warned = true;
        this.emit('outage');
        await setTimeout(RETRY_MS);
      }
    }
  }
}
