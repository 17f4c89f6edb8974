import { setImmediate, setTimeout } from 'node:timers/promises';
import { Inject, Injectable, type BeforeApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { LOG_PAGE, type EventStore, type LogEvent, type Position } from '@rollbook/event-store';
import type { Logger } from 'pino';
import { EVENT_STORE, LOGGER } from '../tokens.js';

type Hear = (event: LogEvent) => void;

const EVERY_STREAM = '';
const RETRY_MS = 250;

/** Brings every node's events to this one, in order, through any outage. Whoever hears them must not throw. */
@Injectable()
export class LogFeed implements OnModuleInit, BeforeApplicationShutdown {
  private readonly listeners = new Map<string, Set<Hear>>();
  private readonly stopping = new AbortController();
  private readonly followers: Promise<void>[] = [];

  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async onModuleInit(): Promise<void> {
    this.follow(await this.store.endOfLog(), (event) => {
      this.listeners.get(event.stream)?.forEach((hear) => hear(event));
      this.listeners.get(EVERY_STREAM)?.forEach((hear) => hear(event));
    });
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.followers);
  }

  /** Hears one stream, or all of them, from now until the returned function is called. */
  listen(hear: Hear, stream = EVERY_STREAM): () => void {
    const listeners = this.listeners.get(stream) ?? new Set();
    this.listeners.set(stream, listeners.add(hear));
    return () => {
      if (listeners.delete(hear) && listeners.size === 0) this.listeners.delete(stream);
    };
  }

  /** Hears all that comes after a position, by a subscription of its own, until the node stops. */
  follow(after: Position | null, hear: Hear): void {
    this.followers.push(this.keepFollowing(after, hear));
  }

  private async keepFollowing(after: Position | null, hear: Hear): Promise<void> {
    const { signal } = this.stopping;
    let warned = false;
    while (!signal.aborted) {
      try {
        for await (const page of this.store.follow(after, signal)) {
          after = page.at(-1)!.position;
          warned = false;
          page.forEach(hear);
          // SQLite answers without touching the event loop, and a long log must not starve requests.
          if (page.length >= LOG_PAGE) await setImmediate();
        }
      } catch (err) {
        if (!warned) this.logger.warn({ err }, 'Lost the event log; following it again');
        warned = true;
        await setTimeout(RETRY_MS);
      }
    }
  }
}
