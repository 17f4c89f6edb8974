import { setImmediate } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { LOG_PAGE, Notifier, type EventStore, type LogEvent, type Position } from '@rollbook/event-store';
import { gameIdOf, GAMES, listedAmong, streams } from '@rollbook/read-models';
import type { RecordedEvent } from '@rollbook/record';
import { LRUCache } from 'lru-cache';
import { metaOf, recordedOf } from '../games/index.js';
import {
  badInput,
  DomainError,
  EVENT_STORE,
  LIMITS,
  LogFeed,
  LogRecovery,
  Projections,
  retryThroughOutage,
  type Pacer,
} from '../platform/index.js';

export interface LogEntry {
  readonly cursor: string;
  readonly gameId: string;
  readonly event: RecordedEvent;
}

export interface LogPage {
  readonly nodes: readonly LogEntry[];
  readonly endCursor: string | null;
  readonly hasNextPage: boolean;
  /** How many events were looked through. */
  readonly scanned: number;
}

/** It names an event and not a position, so it counts no unlisted game, and holds in any store. */
const CURSOR = /^([0-9a-f]{32})\.([1-9]\d{0,8})\.([0-9a-f]{16})$/;
const markOf = (event: LogEvent): string => String(metaOf(event).hash).slice(0, 16);

function entryOf(event: LogEvent): LogEntry {
  const gameId = gameIdOf(event.stream)!;
  return { cursor: `${gameId}.${event.version}.${markOf(event)}`, gameId, event: recordedOf(event) };
}

/** The log as anyone may see it: the hashed events of listed games, and nothing that is stored beside them. */
@Injectable()
export class PublicLog implements OnModuleInit {
  private readonly news = new Notifier();
  private followers = 0;
  private readonly listed = new LRUCache<string, boolean>({ max: 20_000 });
  /** How far the log is known to hold nothing to show after a cursor, so that no reader goes through it twice. */
  private readonly passed = new LRUCache<string, Position>({ max: 10_000 });

  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly projections: Projections,
    private readonly feed: LogFeed,
    private readonly recovery: LogRecovery,
  ) {}

  onModuleInit(): void {
    this.feed.listenWhile(
      () => this.followers > 0,
      ({ stream }) => {
        const gameId = gameIdOf(stream);
        if (gameId !== null && this.listed.get(gameId) !== false) this.news.notify();
      },
    );
    this.recovery.on('reset', () => [this.listed, this.passed].forEach((cache) => cache.clear()));
  }

  async page(after: string | null, first: number): Promise<LogPage> {
    const from = after === null ? null : await this.positionOf(after);
    let position = this.passed.get(after ?? '') ?? from;
    const shown: LogEvent[] = [];
    let [scanned, more] = [0, true];
    for (let size = first + 1; more && shown.length <= first && scanned < LIMITS.eventsScanned; size *= 4) {
      const limit = Math.min(size, LOG_PAGE);
      const events = await this.store.readLog(position, limit);
      shown.push(...(await this.shownAmong(events)));
      position = events.at(-1)?.position ?? position;
      scanned += events.length;
      more = events.length === limit;
      // SQLite answers without touching the event loop.
      if (more) await setImmediate();
    }
    const nodes = shown.slice(0, first).map(entryOf);
    const endCursor = nodes.at(-1)?.cursor ?? after;
    if (shown.length <= first && position !== null) this.passed.set(endCursor ?? '', position);
    return { nodes, endCursor, hasNextPage: more || shown.length > first, scanned };
  }

  async *follow(after: string | null, pacer: Pacer, signal: AbortSignal): AsyncGenerator<LogEntry, void> {
    this.followers++;
    try {
      yield* this.entries(after, pacer, signal);
    } finally {
      this.followers--;
    }
  }

  private async *entries(
    after: string | null,
    pacer: Pacer,
    signal: AbortSignal,
  ): AsyncGenerator<LogEntry, void> {
    while (!signal.aborted) {
      const { count } = this.news;
      const { nodes, endCursor, hasNextPage } = await retryThroughOutage(
        () => pacer.read('bulk', () => this.page(after, LIMITS.page)),
        signal,
      );
      for (const node of nodes) {
        await pacer.nextSlot('bulk');
        yield node;
      }
      after = endCursor;
      if (!hasNextPage && count === this.news.count) await this.news.wait(signal);
    }
  }

  async positionOf(cursor: string): Promise<Position> {
    const [, gameId, version, mark] = CURSOR.exec(cursor) ?? [];
    const event = gameId && (await this.store.find(streams.game(gameId), Number(version)));
    if (event && markOf(event) === mark) return event.position;
    if (!gameId) throw badInput('after', 'must be the cursor of an entry of the log');
    throw new DomainError(
      'CONFLICT',
      "The log does not hold this cursor's event. It went back, or this is another server. Read it again from an earlier cursor, or from the start.",
    );
  }

  private async shownAmong(events: readonly LogEvent[]): Promise<LogEvent[]> {
    const ids = [...new Set(events.flatMap(({ stream }) => gameIdOf(stream) ?? []))];
    const known = new Map(ids.map((id) => [id, this.listed.get(id)]));
    const unknown = ids.filter((id) => known.get(id) === undefined);
    const listed =
      unknown.length > 0 && (await this.projections.query(GAMES, (db) => listedAmong(db, unknown)));
    for (const id of unknown) {
      known.set(id, listed && listed.has(id));
      this.listed.set(id, known.get(id));
    }
    return events.filter(({ stream }) => known.get(gameIdOf(stream) ?? ''));
  }
}
