export type Fields = Readonly<Record<string, unknown>>;

/**
 * Stored `data` or `meta`. Text that is not a JSON object reads as `{ unreadable: text }`, so that one damaged
 * event can be shown for what it is and does not hide the rest of the log.
 */
export function readFields(text: string): Fields {
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Fields;
  } catch {
    // Reported in the value.
  }
  return { unreadable: String(text) };
}

export function isUnreadable(fields: object): boolean {
  return 'unreadable' in fields;
}

export interface NewEvent {
  readonly type: string;
  readonly at: string;
  readonly data: object;
  /** What travels with an event without being part of it. */
  readonly meta: object;
}

export interface StoredEvent extends NewEvent {
  readonly stream: string;
  /** Counts from 1 in each stream. */
  readonly version: number;
  readonly data: Fields;
  readonly meta: Fields;
}

/** A place in the log. Only the store that gave it can read it: never compare or compute one. */
export type Position = string;

export interface LogEvent extends StoredEvent {
  readonly position: Position;
}

/** The events that a follower needs. It gives the same object for as long as it needs no more. */
export interface Interest {
  readonly streams: readonly string[];
  /** Also the streams whose names begin so. */
  readonly prefix: string;
  /** Unless null, also the events of any stream whose types are not among these. */
  readonly allBut: readonly string[] | null;
  /** Whether somebody is waiting for them. */
  readonly urgent: boolean;
}

export type AppendResult = 'APPENDED' | 'CONFLICT';

/** Only what EventStoreDB offers. Other nodes may write at any time. */
export interface EventStore {
  /** All or nothing, and durable once it resolves. A stream that does not exist is at version 0. */
  append(stream: string, expectedVersion: number, events: readonly NewEvent[]): Promise<AppendResult>;
  /** Fewer than `limit` means that the end was reached. */
  read(stream: string, afterVersion?: number, limit?: number): Promise<StoredEvent[]>;
  /** Every stream's events in commit order; null is the start. Fewer than `limit` means that the end was reached. */
  readLog(after: Position | null, limit: number): Promise<LogEvent[]>;
  endOfLog(): Promise<Position | null>;
  lastEvent(): Promise<LogEvent | null>;
  /** One event, with its place in the log. */
  find(stream: string, version: number): Promise<LogEvent | null>;
  /**
   * Stored then live events until `signal` aborts. Unless it throws LogWentBackError, follow again from the last seen.
   * Whenever `interest` gives one, a store may leave out other events.
   */
  follow(
    after: Position | null,
    signal: AbortSignal,
    interest?: () => Interest | null,
  ): AsyncIterable<readonly LogEvent[]>;
  /** Makes an owner's personal text, all of which is in `streams`, read as ERASED for good. False if it did already. */
  erase(owner: string, streams: readonly string[]): Promise<boolean>;
}

/** The log no longer holds an event that it gave, as after a failover that lost commits, or a restore. */
export class LogWentBackError extends Error {
  override readonly name = 'LogWentBackError';
}

/** Positions and versions are given out again once the log has gone back, so the time is compared too. */
export function sameEvent(a: LogEvent | null | undefined, b: LogEvent): boolean {
  return a?.position === b.position && a.stream === b.stream && a.version === b.version && a.at === b.at;
}

export async function stillHolds(store: EventStore, event: LogEvent | null): Promise<boolean> {
  return event === null || sameEvent(await store.find(event.stream, event.version), event);
}

/** The store could not answer. An append that fails so may still have been stored. */
export class StoreUnavailableError extends Error {
  override readonly name = 'StoreUnavailableError';
}

export const LOG_PAGE = 1000;
/** As many of one stream's events as can be read and folded without keeping others waiting. */
export const STREAM_PAGE = 100;

/** The log from `after` to its present end, a page at a time. */
export async function* pagesOfLog(
  store: EventStore,
  after: Position | null = null,
): AsyncGenerator<LogEvent[]> {
  for (;;) {
    const page = await store.readLog(after, LOG_PAGE);
    if (page.length > 0) yield page;
    if (page.length < LOG_PAGE) return;
    after = page.at(-1)!.position;
  }
}
