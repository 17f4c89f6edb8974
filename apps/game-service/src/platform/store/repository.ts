import { Inject, Injectable } from '@nestjs/common';
import { STREAM_PAGE, type EventStore, type NewEvent, type StoredEvent } from '@rollbook/event-store';
import { text } from '@rollbook/messages';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { DomainError } from '../errors.js';
import { keyedLock } from '../lock.js';
import { EVENT_STORE, LOGGER } from '../tokens.js';
import { foldOn, receiptOf, unread, withReceipts, type Cached, type Receipt } from './cached.js';
import { LogFeed } from './log-feed.js';
import { foldStream, type Folded, type Stream } from './stream.js';

export type { Receipt };

/** The events to append, or none. */
export interface ToAppend<Event = NewEvent> {
  readonly events: readonly Event[];
}

/** Gives a decider's events their time and metadata, ready to append. */
export function stamped(
  events: readonly Pick<NewEvent, 'type' | 'data'>[],
  at: string,
  meta: NewEvent['meta'] = {},
): ToAppend {
  return { events: events.map(({ type, data }) => ({ type, at, data, meta })) };
}

export interface Change<State, Decided> {
  readonly state: State;
  /** What the command appended: now, or the first time if it is a repeat. */
  readonly events: readonly StoredEvent[];
  /** What `decide` returned; null for a repeat. */
  readonly decided: Decided | null;
  /** How long the store took to make the events durable, if they were appended now. */
  readonly appendSeconds?: number;
}

const CACHE_WEIGHT = 600_000;
/** A conflict means that another node changed the stream first. A command gives up after this many tries. */
const MAX_ATTEMPTS = 25;

/** The one way to read a stream's state, and to change it. */
@Injectable()
export class Repository {
  private readonly cache = new LRUCache<string, Cached<unknown>>({ maxSize: CACHE_WEIGHT });
  private readonly writers = keyedLock();
  private readonly loaders = keyedLock();
  /** Goes up whenever the cache is invalidated. A state whose read began before that is not cached. */
  generation = 0;

  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly feed: LogFeed,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    // The store that answers next may be a standby that lacks what was read last.
    feed.on('outage', () => this.forgetAll());
  }

  /** The state with every acknowledged change, from whichever node. Only events new to this node are read. */
  load<State>(stream: Stream<State>): Promise<Folded<State>> {
    return this.refresh(stream);
  }

  /** The cached state, if any. It may be stale, so use it only for fields that never change. */
  lastKnown<State>(stream: Stream<State>): State | undefined {
    return this.cached(stream)?.state;
  }

  /** The state alone, for a stream whose fold cannot fail. */
  readonly read = async <State>(stream: Stream<State>): Promise<State> => (await this.load(stream)).state;

  /**
   * Runs `decide` on the cached state, and appends at that version, so a stale cache causes a conflict and a retry.
   * If `decide` throws or gives no events, nothing checks the version, so it is run again on a fresh read.
   */
  change<State, Decided extends ToAppend>(
    stream: Stream<State>,
    decide: (state: State) => Decided,
    receipt?: Receipt,
  ): Promise<Change<State, Decided>> {
    return this.writers.acquire(stream.name, async () => {
      let conflictAt: number | undefined;
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const { generation } = this;
        const cached = attempt === 0 ? this.cached(stream) : undefined;
        const from = cached ?? (await this.refresh(stream));
        if (from.fault) throw from.fault;
        // The append conflicted, but there is no newer event: the stream must have lost some.
        if (from.version === conflictAt) {
          await this.handleLostEvents(stream, from, generation);
          conflictAt = undefined;
          continue;
        }
        const first = receipt && from.receipts.get(receipt.key);
        if (first !== undefined) {
          const events = await this.store.read(stream.name, first - 1);
          if (events[0]) return this.repeat(stream, events, receipt!);
          await this.handleLostEvents(stream, from, generation);
          continue;
        }
        let decided: Decided;
        try {
          decided = decide(from.state);
        } catch (error) {
          if (cached) continue;
          throw error;
        }
        if (decided.events.length === 0) {
          if (cached) continue;
          return { state: from.state, events: [], decided };
        }
        const appended = await this.append(stream, from, generation, decided.events, receipt);
        if (appended) return { ...appended, decided };
        conflictAt = from.version;
      }
      throw new DomainError(
        'UNAVAILABLE',
        'Too many changes came at once. Try again, with the same commandId.',
      );
    });
  }

  forget(streams: readonly string[]): void {
    this.generation += 1;
    for (const name of streams) this.cache.delete(name);
  }

  forgetAll(): void {
    this.generation += 1;
    this.cache.clear();
  }

  /** A stream has lost events that this node has seen. Unless the whole log was rolled back, mark it as damaged. */
  private async handleLostEvents<State>(
    stream: Stream<State>,
    from: Cached<State>,
    generation: number,
  ): Promise<void> {
    if (!(await this.feed.verify()) || generation !== this.generation) return;
    const fault = new DomainError(
      'UNAVAILABLE',
      text(
        'The stored events that this needs are damaged: the latest are missing. The operator must restore them from a backup.',
      ),
    );
    this.cache.set(stream.name, { ...from, fault }, { size: stream.weigh(from.state) });
    this.logger.error({ stream: stream.name, version: from.version }, 'A stream has lost its latest events');
    throw fault;
  }

  private cached<State>({ name }: Stream<State>): Cached<State> | undefined {
    return this.cache.get(name) as Cached<State> | undefined;
  }

  private async refresh<State>(stream: Stream<State>): Promise<Cached<State>> {
    const from = this.cached(stream) ?? unread(stream);
    const { generation } = this;
    const events = await this.store.read(stream.name, from.version, STREAM_PAGE);
    if (events.length === 0) return from;
    if (events.length < STREAM_PAGE) return this.remember(stream, generation, foldOn(stream, from, events));
    // However many ask for a long stream at once, one folds it, and the rest find it in the cache.
    return this.loaders.acquire(stream.name, () => this.foldPages(stream));
  }

  private async foldPages<State>(stream: Stream<State>): Promise<Cached<State>> {
    let reached = this.cached(stream) ?? unread(stream);
    const { generation } = this;
    for (let more = true; more && !reached.fault;) {
      const events = await this.store.read(stream.name, reached.version, STREAM_PAGE);
      reached = foldOn(stream, reached, events);
      more = events.length === STREAM_PAGE;
    }
    return this.remember(stream, generation, reached);
  }

  /** Null if another node came first. */
  private async append<State>(
    stream: Stream<State>,
    from: Cached<State>,
    generation: number,
    drafts: readonly NewEvent[],
    receipt?: Receipt,
  ): Promise<Omit<Change<State, never>, 'decided'> | null> {
    const events = drafts.map(({ type, at, data, meta }, index) => {
      const whole =
        index === 0 && receipt ? { ...meta, receipt: { ...receipt, count: drafts.length } } : meta;
      return { stream: stream.name, version: from.version + index + 1, type, at, data, meta: whole };
    }) as StoredEvent[];
    // Fold before appending: events are permanent, and an unreadable one would break its stream for good.
    const next = foldStream(stream, events, from);
    if (next.fault) throw new Error(`An unreadable event was made for ${stream.name}`, { cause: next.fault });
    const began = performance.now();
    if ((await this.store.append(stream.name, from.version, events)) === 'CONFLICT') return null;
    this.remember(stream, generation, withReceipts(from, next, events));
    return { state: next.state, events, appendSeconds: (performance.now() - began) / 1000 };
  }

  private remember<State>(stream: Stream<State>, generation: number, next: Cached<State>): Cached<State> {
    if (
      !next.fault &&
      generation === this.generation &&
      next.version > (this.cache.peek(stream.name)?.version ?? 0)
    )
      this.cache.set(stream.name, next, { size: stream.weigh(next.state) + next.receipts.size });
    return next;
  }

  private async repeat<State>(
    stream: Stream<State>,
    events: readonly StoredEvent[],
    { request }: Receipt,
  ): Promise<Change<State, never>> {
    const first = receiptOf(events[0]!);
    if (first?.request !== request)
      throw new DomainError('CONFLICT', 'This commandId has already been used for a different request.');
    const { state, fault } = await this.refresh(stream);
    if (fault) throw fault;
    return { state, events: events.slice(0, first.count), decided: null };
  }
}
