import {
  jsonEvent,
  type AllStreamRecordedEvent,
  type EventData,
  type RecordedEvent,
} from '@eventstore/db-client';
import type { Position as Offsets } from '@eventstore/db-client';
import {
  readFields,
  type Fields,
  type LogEvent,
  type NewEvent,
  type Position,
  type StoredEvent,
} from '../event-store.js';
import { KEY_STREAM } from './sealing.js';

/** Throws here on what JSON cannot hold: inside the client, that would hang the append and end the process. */
function asJson(value: object): Record<string, unknown> {
  return JSON.parse(JSON.stringify(value)) as Record<string, unknown>;
}

/**
 * The id is random, never derived from the content: the server takes equal ids for a repeat, and would tell both
 * of two racing writers that they had won. `meta` is nested, as the server reserves top-level keys with a `$`.
 */
export function toEventData({ type, at, data, meta }: NewEvent): EventData {
  return jsonEvent({ type, data: asJson(data), metadata: asJson({ at, meta }) });
}

/** The client gives parsed JSON, or else the text or the bytes. */
function toFields(value: unknown): Fields {
  if (value instanceof Uint8Array) return readFields(Buffer.from(value).toString());
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Fields;
  return { unreadable: typeof value === 'string' ? value : (JSON.stringify(value) ?? '') };
}

export function toStoredEvent({ streamId, revision, type, data, metadata }: RecordedEvent): StoredEvent {
  const envelope = toFields(metadata);
  return {
    stream: streamId,
    version: Number(revision) + 1,
    type,
    at: typeof envelope.at === 'string' ? envelope.at : '',
    data: toFields(data),
    meta: toFields(envelope.meta ?? envelope),
  };
}

export function toLogEvent(event: AllStreamRecordedEvent): LogEvent {
  return { ...toStoredEvent(event), position: `C:${event.position.commit}/P:${event.position.prepare}` };
}

export function offsetsOf(position: Position | null): Offsets | 'start' {
  if (position === null) return 'start';
  const [, commit, prepare] = /^C:(\d+)\/P:(\d+)$/.exec(position) ?? [];
  if (!commit || !prepare) throw new Error(`The position ${position} is not one that EventStoreDB gave.`);
  return { commit: BigInt(commit), prepare: BigInt(prepare) };
}

/** The server's own events, and this adapter's. */
export function isSystemEvent({ streamId, type }: RecordedEvent): boolean {
  return streamId.startsWith('$') || type.startsWith('$') || streamId.startsWith(KEY_STREAM);
}
