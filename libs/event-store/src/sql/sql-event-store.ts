import { EventEmitter } from 'node:events';
import {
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
import { LogReader } from './log-reader.js';
import { eventMigrations } from './migrations.js';
import { overwrite } from './overwrite.js';
import {
  insertEvents,
  selectEnd,
  selectEvent,
  selectStreams,
  toEvent,
  toLogEvent,
  type Append,
  type Read,
} from './statements.js';

/** A NUL or half a surrogate pair. In `data` and `meta` they are stored as JSON escapes. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Events in one SQL table. Appends that arrive together share a statement and a flush to disk; reads, a query. */
export class SqlEventStore
  extends EventEmitter<{ writeFailed: [StoreUnavailableError] }>
  implements EventStore
{
  private readonly log: LogReader;
  private readonly appends = new Batcher<Append, AppendResult>((batch) => this.commit(batch));
  private readonly reads = new Batcher<Read, StoredEvent[]>((batch) => this.readAll(batch));

  private constructor(
    readonly database: Database,
    private readonly mapPersonal: MapPersonal,
  ) {
    super();
    this.log = new LogReader(database);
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

  readLog(after: Position | null, limit: number): Promise<LogEvent[]> {
    return this.log.read(after, limit);
  }

  async endOfLog(): Promise<Position | null> {
    return (await this.lastEvent())?.position ?? null;
  }

  async lastEvent(): Promise<LogEvent | null> {
    return (await this.log.rows(selectEnd)).map(toLogEvent)[0] ?? null;
  }

  async find(stream: string, version: number): Promise<LogEvent | null> {
    return (await this.log.rows(selectEvent(stream, version))).map(toLogEvent)[0] ?? null;
  }

  follow(
    after: Position | null,
    signal: AbortSignal,
    interest?: () => Interest | null,
  ): AsyncGenerator<LogEvent[]> {
    return this.log.follow(after, signal, interest);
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

  private async readAll(batch: readonly Read[]): Promise<StoredEvent[][]> {
    const answers = batch.map((): StoredEvent[] => []);
    for (const row of await this.log.rows(selectStreams(this.database, batch)))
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
    }
    return batch.map((append) => results.get(append)!);
  }

  /** Resolves to the streams that were at their expected versions. */
  private async insert(appends: ReadonlyMap<string, Append>): Promise<Set<string>> {
    for (;;) {
      try {
        const rows = await this.log.rows(insertEvents(this.database, [...appends.values()]));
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
        this.log.noteOwn(committed);
        return new Set(rows.map(({ stream }) => stream));
      } catch (error) {
        if (error instanceof StoreUnavailableError) this.emit('writeFailed', error);
        // Nothing was stored. The next try sees the rival's events, and leaves that stream out.
        if (!this.database.isDuplicate(error)) throw error;
      }
    }
  }
}
