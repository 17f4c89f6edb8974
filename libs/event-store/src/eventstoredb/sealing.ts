import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { EventStore, NewEvent, StoredEvent } from '../event-store.js';
import { ERASED, type MapPersonal } from '../personal.js';

/** The streams of keys are no part of the log. */
export const KEY_STREAM = 'personalkey-';

/** Personal text holds no control character, so none is taken for sealed text. */
const SEALED = '\u0001';
const [IV_BYTES, TAG_BYTES] = [12, 16];

/** An owner's key. Undefined if they have none yet, and null if they have been erased. */
type Key = string | null | undefined;

export interface KeyStreams extends Pick<EventStore, 'append' | 'read'> {
  /** Deletes a stream's events up to this version. Only the first call for a stream counts. */
  truncate(stream: string, version: number): Promise<void>;
}

/** It takes every owner's key to open a text, so erasing any one of them is enough. */
const jointKey = (keys: readonly Key[]): Buffer => hash('sha256', keys.join(' '), 'buffer');

function seal(text: string, keys: readonly Key[]): string {
  if (text === ERASED || keys.includes(null)) return ERASED;
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv('aes-256-gcm', jointKey(keys), iv);
  return (
    SEALED + Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64')
  );
}

function unseal(text: string, keys: readonly Key[]): string {
  if (keys.includes(null)) return ERASED;
  if (!text.startsWith(SEALED)) return text;
  try {
    const bytes = Buffer.from(text.slice(SEALED.length), 'base64');
    const decipher = createDecipheriv('aes-256-gcm', jointKey(keys), bytes.subarray(0, IV_BYTES));
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([
      decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)),
      decipher.final(),
    ]).toString();
  } catch {
    // A name that is damaged, or whose key is lost, must not hide its game.
    return ERASED;
  }
}

const keyEvent = (type: string, data: object): NewEvent[] => [
  { type, at: new Date().toISOString(), data, meta: {} },
];

/** EventStoreDB cannot change an event. So personal text is stored encrypted, and is erased by deleting a key. */
export class Sealing {
  /** For the log alone, which every projection reads, and from which no name is shown. */
  private readonly recent = new LRUCache<string, { key: Key }>({ max: 10_000, ttl: 10_000 });

  constructor(
    private readonly streams: KeyStreams,
    private readonly mapPersonal: MapPersonal,
  ) {}

  seal(stream: string, events: readonly NewEvent[]): Promise<NewEvent[]> {
    const named = events.map((event) => ({ ...event, stream }));
    return this.convert(named, seal, (owner) => this.madeKey(owner));
  }

  openStream(events: readonly StoredEvent[]): Promise<StoredEvent[]> {
    return this.convert(events, unseal, async (owner) => (await this.keyOf(owner)).key);
  }

  openLog<Event extends StoredEvent>(events: readonly Event[]): Promise<Event[]> {
    return this.convert(
      events,
      unseal,
      async (owner) => (this.recent.get(owner) ?? (await this.keyOf(owner))).key,
    );
  }

  async erase(owner: string): Promise<boolean> {
    for (let found = false; ; found = true) {
      const { key, version } = await this.keyOf(owner);
      if (key === null) return this.streams.truncate(KEY_STREAM + owner, version - 1).then(() => found);
      await this.streams.append(KEY_STREAM + owner, version, keyEvent('KeyErased', {}));
    }
  }

  private async keyOf(owner: string): Promise<{ key: Key; version: number }> {
    const last = (await this.streams.read(KEY_STREAM + owner)).at(-1);
    const key = last && (typeof last.data.key === 'string' ? last.data.key : null);
    if (last) this.recent.set(owner, { key });
    return { key, version: last?.version ?? 0 };
  }

  private async madeKey(owner: string): Promise<Key> {
    for (;;) {
      const { key } = await this.keyOf(owner);
      if (key !== undefined) return key;
      await this.streams.append(
        KEY_STREAM + owner,
        0,
        keyEvent('KeyMade', { key: randomBytes(32).toString('hex') }),
      );
    }
  }

  private async convert<Event extends NewEvent & { readonly stream: string }>(
    events: readonly Event[],
    change: typeof seal,
    keyOf: (owner: string) => Promise<Key>,
  ): Promise<Event[]> {
    const keys = new Map<string, Key>();
    for (const event of events)
      this.mapPersonal(event.stream, event, (text, owners) => {
        for (const owner of owners) keys.set(owner, undefined);
        return text;
      });
    for (const owner of keys.keys()) keys.set(owner, await keyOf(owner));
    return events.map((event) =>
      this.mapPersonal(event.stream, event, (text, owners) =>
        change(
          text,
          owners.map((owner) => keys.get(owner)),
        ),
      ),
    );
  }
}
