import { sql, type RawBuilder } from 'kysely';
import { readFields, type Interest, type LogEvent, type NewEvent, type StoredEvent } from '../event-store.js';
import type { Database } from './database.js';

// A batch travels as one JSON array, so a statement's text never varies. The comment that opens each one is
// the name under which PostgreSQL keeps it prepared.

export interface Append {
  readonly stream: string;
  readonly expectedVersion: number;
  readonly events: readonly NewEvent[];
}

export interface Read {
  readonly stream: string;
  readonly afterVersion: number;
  readonly limit: number;
}

export interface EventRow {
  readonly stream: string;
  readonly version: number;
  readonly type: string;
  readonly at: string;
  readonly data: string;
  readonly meta: string;
}

export interface Placed {
  readonly position: number | string;
}

export function toEvent({ stream, version, type, at, data, meta }: EventRow): StoredEvent {
  return { stream, version, type, at, data: readFields(data), meta: readFields(meta) };
}

export const toLogEvent = (row: EventRow & Placed): LogEvent =>
  Object.assign(toEvent(row), { position: String(row.position) });

/** Stores the appends whose streams are at the expected version, and says where their events went. */
export function insertEvents(
  { items, logLocked }: Database,
  appends: readonly Append[],
): RawBuilder<Pick<EventRow, 'stream' | 'version'> & Placed> {
  const rows = appends.flatMap(({ stream, expectedVersion, events }) =>
    events.map(({ type, at, data, meta }, index) => {
      const version = expectedVersion + index + 1;
      return [stream, version, type, at, JSON.stringify(data), JSON.stringify(meta), expectedVersion];
    }),
  );
  return sql`/* insert_events */
    insert into events (stream, version, type, at, data, meta)
    select value->>0, cast(value->>1 as integer), value->>2, value->>3, value->>4, value->>5
    from ${items(JSON.stringify(rows))}
    where ${logLocked} and cast(value->>6 as integer) =
      coalesce((select version from events where stream = item.value->>0 order by version desc limit 1), 0)
    order by key
    returning stream, version, position`;
}

/** A page of each stream. `asker` is the index of the read that a row answers. */
export function selectStreams(
  { items }: Database,
  reads: readonly Read[],
): RawBuilder<EventRow & { asker: number }> {
  const asked = reads.map(({ stream, afterVersion }, index) => [stream, afterVersion, index]);
  const limit = Math.max(...reads.map((read) => read.limit));
  // Counted in rows and not in versions, or a missing event would pass for the end of its stream.
  return sql`/* select_streams */
    select cast(value->>2 as integer) as asker, stream, version, events.type, at, data, meta
    from ${items(JSON.stringify(asked))} cross join events
    where stream = value->>0 and version > cast(value->>1 as bigint) and version <= coalesce(
      (select version from events where stream = item.value->>0 and version > cast(item.value->>1 as bigint)
        order by version limit 1 offset ${limit - 1}), 2147483647)
    order by version`;
}

export function selectStream(stream: string, afterVersion: number, limit: number): RawBuilder<EventRow> {
  return sql`
    select stream, version, type, at, data, meta
    from events where stream = ${stream} and version > ${afterVersion} order by version limit ${limit}`;
}

export function selectLog(after: number, limit: number): RawBuilder<EventRow & Placed> {
  return sql`/* select_log */
    select position, stream, version, type, at, data, meta
    from events where position > ${after} order by position limit ${limit}`;
}

/** From `from` on: the events of interest, those at `from` and `also`, and the last, which says how far this has looked. */
export function selectWanted(
  { items }: Database,
  { streams, prefix, allBut }: Interest,
  from: number,
  also: number,
  limit: number,
): RawBuilder<EventRow & Placed> {
  const among = (texts: readonly string[]): RawBuilder<unknown> =>
    sql`(select value->>0 from ${items(JSON.stringify(texts.map((text) => [text])))})`;
  return sql`/* select_wanted */
    select position, stream, version, type, at, data, meta
    from events where position >= ${from} and (
      position in (${from}, ${also}, (select max(position) from events)) or stream like ${`${prefix}%`}
      or stream in ${among(streams)} or (${Number(allBut !== null)} = 1 and type not in ${among(allBut ?? [])}))
    order by position limit ${limit}`;
}

export const selectEnd = sql<EventRow & Placed>`/* select_end */
  select position, stream, version, type, at, data, meta from events order by position desc limit 1`;

export function selectEvent(stream: string, version: number): RawBuilder<EventRow & Placed> {
  return sql`/* select_event */
    select position, stream, version, type, at, data, meta
    from events where stream = ${stream} and version = cast(${version} as bigint)`;
}
