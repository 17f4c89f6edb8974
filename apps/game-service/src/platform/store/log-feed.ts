import { EventEmitter } from 'node:events';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { Inject, Injectable, type BeforeApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import {
  LOG_PAGE,
  LogWentBackError,
  stillHolds,
  type EventStore,
  type LogEvent,
  type Position,
} from '@rollbook/event-store';
import type { Logger } from 'pino';
import { EVENT_STORE, LOGGER } from '../tokens.js';

type Hear = (event: LogEvent) => void;

const EVERY_STREAM = '';
const RETRY_MS = 250;

/**
 * Brings every node's events to this one, in order, through any outage. Whoever hears them must not throw. It emits
 * `outage` while the store does not answer, and `wentBack` with the last event heard if the log has lost it.
 */
@Injectable()
export class LogFeed
  extends EventEmitter<{ outage: []; wentBack: [LogEvent] }>
  implements OnModuleInit, BeforeApplicationShutdown
{
  private readonly hearers = new Map<string, Set<Hear>>();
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

  /** Hears one stream, or all of them, from now until the returned function is called. */
  listen(hear: Hear, stream = EVERY_STREAM): () => void {
    const hearers = this.hearers.get(stream) ?? new Set();
    this.hearers.set(stream, hearers.add(hear));
    return () => {
      if (hearers.delete(hear) && hearers.size === 0) this.hearers.delete(stream);
    };
  }

  /**
   * Hears all that comes after a position, until the returned function is called or `lost` has succeeded. It reads
   * for itself only until it has caught up with this node's feed.
   */
  follow(after: Position | null, hear: Hear, lost: () => Promise<unknown>): () => void {
    let joined = after === (this.last?.position ?? null);
    const joinIfLevel = (): void => {
      if ((joined = after === this.last?.position)) stopReading?.();
    };
    const hearOwn: Hear = (event) => {
      if (joined) return;
      after = event.position;
      hear(event);
      joinIfLevel();
    };
    const stopReading = joined ? null : this.read(after, null, hearOwn, lost);
    const stopListening = this.listen((event) => (joined ? hear(event) : joinIfLevel()));
    return () => {
      stopReading?.();
      stopListening();
    };
  }

  /** Asks now whether the log still holds all that has been heard. If not, `wentBack` is emitted first. */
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
    const hear: Hear = (event) => {
      this.last = event;
      this.hearers.get(event.stream)?.forEach((each) => each(event));
      this.hearers.get(EVERY_STREAM)?.forEach((each) => each(event));
    };
    this.unfollow?.();
    this.last = last;
    this.unfollow = this.read(last?.position ?? null, last, hear, () => this.startAgain(this.last!));
  }

  private read(
    after: Position | null,
    last: LogEvent | null,
    hear: Hear,
    lost: () => Promise<unknown>,
  ): () => void {
    const left = new AbortController();
    const signal = AbortSignal.any([left.signal, this.stopping.signal]);
    const follower = this.keepFollowing(after, last, hear, lost, signal).finally(() =>
      this.followers.delete(follower),
    );
    this.followers.add(follower);
    return () => left.abort();
  }

  private async keepFollowing(
    after: Position | null,
    last: LogEvent | null,
    hear: Hear,
    lost: () => Promise<unknown>,
    signal: AbortSignal,
  ): Promise<void> {
    for (let warned = false; !signal.aborted;) {
      try {
        // After an outage, another event may have the position of the last one heard.
        if (!(await stillHolds(this.store, last))) throw new LogWentBackError();
        for await (const page of this.store.follow(after, signal)) {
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
