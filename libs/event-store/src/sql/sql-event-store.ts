import { EventEmitter } from 'node:events';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { RawBuilder } from 'kysely';
import { Notifier } from '../notifier.js';
import {
  LOG_PAGE,
  LogWentBackError,
  readFields,
  sameEvent,
  StoreUnavailableError,
  STREAM_PAGE,
  type AppendResult,
  type EventStore,
  type Fields,
  type Interest,
  type LogEvent,
  type NewEvent,
  type Position,
  type StoredEvent,
} from '../event-store.js';
import { NOTHING_PERSONAL, type MapPersonal } from '../personal.js';
import { Batcher } from './batcher.js';
import { guarded, migrate, type Database } from './database.js';
import { eventMigrations } from './migrations.js';
import { overwrite } from './overwrite.js';
import { RecentEvents } from './recent-events.js';
import {
  insertEvents,
  selectEnd,
  selectEvent,
  selectLog,
  selectStreams,
  selectWanted,
  type Append,
  type Placed,
  type Read,
  type EventRow,
} from './statements.js';

/** How soon a follower sees what another process wrote. This process's appends wake it at once. */
const POLL_MS = 50;
/** The same, for events that nobody is waiting for. */
const IDLE_POLL_MS = 250;

/** A NUL or half a surrogate pair. In `data` and `meta` they are stored as JSON escapes. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

function toEvent({ stream, version, type, at, data, meta }: EventRow): StoredEvent {
  return { stream, version, type, at, data: readFields(data), meta: readFields(meta) };
}

const toLogEvent = (row: EventRow & Placed): LogEvent =>
  Object.assign(toEvent(row), { position: String(row.position) });

/** Events in one SQL table. Appends that arrive together share a statement and a flush to disk; reads, a query. */
export class SqlEventStore
  extends EventEmitter<{ writeFailed: [StoreUnavailableError] }>
  implements EventStore
{
  private readonly appended = new Notifier();
  private readonly recent = new RecentEvents();
  /** The last event that this process committed. */
  private newest: LogEvent | null = null;
  private readonly appends = new Batcher<Append, AppendResult>((batch) => this.commit(batch));
  private readonly reads = new Batcher<Read, StoredEvent[]>((batch) => this.readAll(batch));

  private constructor(
    readonly database: Database,
    private readonly mapPersonal: MapPersonal,
  ) {
    super();
  }

  static async open(database: Database, mapPersonal = NOTHING_PERSONAL): Promise<SqlEventStore> {
    await migrate(database, 'event', eventMigrations(database));
    return new SqlEventStore(database, mapPersonal);
  }

  append(stream: string, expectedVersion: number, events: readonly NewEvent[]): Promise<AppendResult> {
    return this.appends.ask({ stream, expectedVersion, events });
  }

  /** A page at a time, so that a long stream keeps nobody waiting. */
  async read(stream: string, afterVersion = 0, limit = Infinity): Promise<StoredEvent[]> {
    const events: StoredEvent[] = [];
    // No stream has such a name, and PostgreSQL would fail the other reads along with it.
    if (UNSTORABLE.test(stream)) return events;
    while (events.length < limit) {
      const size = Math.min(limit - events.length, STREAM_PAGE);
      const after = events.at(-1)?.version ?? afterVersion;
      const page = await this.reads.ask({ stream, afterVersion: after, limit: size });
      events.push(...page);
      if (page.length < size) break;
    }
    return events;
  }

  async readLog(after: Position | null, limit: number): Promise<LogEvent[]> {
    // Whoever starts from the beginning wants to know what the disk holds.
    const held = after === null ? [] : this.recent.after(Number(after), limit);
    const rest = held.length > 0 && (await this.readOn(held.at(-1)!, limit - held.length));
    if (rest) return held.concat(rest);
    return (await this.rows(selectLog(Number(after ?? 0), limit))).map(toLogEvent);
  }

  async endOfLog(): Promise<Position | null> {
    return (await this.lastEvent())?.position ?? null;
  }

  async lastEvent(): Promise<LogEvent | null> {
    return (await this.rows(selectEnd)).map(toLogEvent)[0] ?? null;
  }

  async find(stream: string, version: number): Promise<LogEvent | null> {
    return (await this.rows(selectEvent(stream, version))).map(toLogEvent)[0] ?? null;
  }

  async *follow(
    after: Position | null,
    signal: AbortSignal,
    interest?: () => Interest | null,
  ): AsyncGenerator<LogEvent[]> {
    let last = after === null ? null : (await this.rows(selectLog(Number(after) - 1, 1))).map(toLogEvent)[0];
    if (last === undefined || (last && last.position !== after)) throw new LogWentBackError();
    while (!signal.aborted) {
      const [count, wanted] = [this.appended.count, interest?.() ?? null];
      let page: LogEvent[] | null | undefined =
        last && wanted ? await this.readWanted(last, wanted) : undefined;
      // A listener who came during the query might miss what it left out.
      if (page === undefined || (page && wanted !== interest!())) page = await this.readNext(last);
      if (!page) throw new LogWentBackError();
      last = page.at(-1) ?? last;
      if (page.length > 0) yield page;
      if (page.length >= LOG_PAGE) continue;
      const isIdle = (): boolean => interest?.()?.urgent === false && !signal.aborted;
      if (!isIdle())
        await (count === this.appended.count ? this.appended.wait(signal, POLL_MS) : setImmediate());
      for (let ms = 0; ms < IDLE_POLL_MS && isIdle(); ms += POLL_MS) await setTimeout(POLL_MS);
    }
  }

  erase(owner: string, streams: readonly string[]): Promise<boolean> {
    const { database, mapPersonal } = this;
    return guarded(database, async () => {
      let found = false;
      for (const stream of streams) if (await overwrite(database, mapPersonal, owner, stream)) found = true;
      await database.files?.scrub();
      return found;
    });
  }

  private async readNext(last: LogEvent | null): Promise<LogEvent[] | null> {
    if (!last) return this.readLog(null, LOG_PAGE);
    // If another process has written since, the next look finds nothing held, and asks the database.
    const held = this.recent.after(Number(last.position), LOG_PAGE);
    return held.length > 0 ? held : this.readOn(last, LOG_PAGE);
  }

  /** Null if the log has lost `last`, or a later event that this process has acknowledged. */
  private async readWanted(last: LogEvent, wanted: Interest): Promise<LogEvent[] | null> {
    const own = Number(this.newest?.position) > Number(last.position) ? this.newest! : last;
    const query = selectWanted(
      this.database,
      wanted,
      Number(last.position),
      Number(own.position),
      LOG_PAGE + 1,
    );
    const events = (await this.rows(query)).map(toLogEvent);
    const hasOwn = events.length > LOG_PAGE || events.some((event) => sameEvent(event, own));
    if (sameEvent(events[0], last) && hasOwn) return events.slice(1);
    this.forgetOwn();
    return null;
  }

  private forgetOwn(): void {
    this.recent.clear();
    this.newest = null;
  }

  /** The events after `last`, which the same query reads again. Null if the log has lost it. */
  private async readOn(last: LogEvent, limit: number): Promise<LogEvent[] | null> {
    const [first, ...rest] = (await this.rows(selectLog(Number(last.position) - 1, limit + 1))).map(
      toLogEvent,
    );
    if (sameEvent(first, last)) return rest;
    this.forgetOwn();
    return null;
  }

  private async rows<R>(query: RawBuilder<R>): Promise<R[]> {
    try {
      return (await guarded(this.database, () => query.execute(this.database.db))).rows;
    } catch (error) {
      // The next answer may come from another server, which lacks these.
      this.recent.clear();
      throw error;
    }
  }

  private async readAll(batch: readonly Read[]): Promise<StoredEvent[][]> {
    const answers = batch.map((): StoredEvent[] => []);
    for (const row of await this.rows(selectStreams(this.database, batch)))
      if (answers[row.asker]!.length < batch[row.asker]!.limit) answers[row.asker]!.push(toEvent(row));
    return answers;
  }

  /** A statement cannot see its own rows, so a second append to one stream waits for the next statement. */
  private async commit(batch: readonly Append[]): Promise<AppendResult[]> {
    const results = new Map<Append, AppendResult>();
    while (results.size < batch.length) {
      const round = new Map<string, Append>();
      for (const append of batch) {
        if (!results.has(append) && !round.has(append.stream)) round.set(append.stream, append);
      }
      const landed = await this.insert(round);
      for (const [stream, append] of round) results.set(append, landed.has(stream) ? 'APPENDED' : 'CONFLICT');
      if (landed.size > 0) this.appended.notify();
    }
    return batch.map((append) => results.get(append)!);
  }

  /** Resolves to the streams that were at their expected versions. */
  private async insert(appends: ReadonlyMap<string, Append>): Promise<Set<string>> {
    for (;;) {
      try {
        const rows = await this.rows(insertEvents(this.database, [...appends.values()]));
        const committed = rows
          .sort((a, b) => Number(a.position) - Number(b.position))
          .map(({ stream, version, position }): LogEvent => {
            const { events, expectedVersion } = appends.get(stream)!;
            const { type, at, data, meta } = events[version - expectedVersion - 1]!;
            return {
              stream,
              version,
              type,
              at,
              data: data as Fields,
              meta: meta as Fields,
              position: String(position),
            };
          });
        this.recent.add(committed);
        this.newest = committed.at(-1) ?? this.newest;
        return new Set(rows.map(({ stream }) => stream));
      } catch (error) {
        if (error instanceof StoreUnavailableError) this.emit('writeFailed', error);
        // Nothing was stored. The next try sees the rival's events, and leaves that stream out.
        if (!this.database.isDuplicate(error)) throw error;
      }
    }
  }
}
