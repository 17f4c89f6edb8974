import { randomUUID } from 'node:crypto';

export interface Proposed {
  readonly id: string;
  readonly type: string;
  readonly contentType: string;
  readonly data: Uint8Array;
  readonly metadata: Uint8Array;
}

export interface Entry extends Proposed {
  readonly stream: string;
  readonly revision: number;
  readonly position: number;
  readonly created: number;
}

export interface Outcome {
  readonly accepted: boolean;
  /** Of the last event written; after a conflict, of the stream. -1 is no stream. */
  readonly revision: number;
}

export function proposed(type: string, data = '{}', metadata = ''): Proposed {
  const bytes = { data: Buffer.from(data), metadata: Buffer.from(metadata) };
  return { id: randomUUID(), type, contentType: 'application/json', ...bytes };
}

/** What the nodes of the double share: `$all`, the streams, and EventStoreDB's rules for an append. */
export class Log {
  /** A repeat of stored ids at their revision succeeds and writes nothing. Off, it is a conflict. */
  idempotent = true;
  /** Positions are byte offsets. Off, they count 0, 1, 2. */
  gaps = true;
  /** How many system events follow each append. */
  systemEvents = 1;
  readonly all: Entry[] = [];
  readonly listeners = new Set<() => void>();
  private readonly streams = new Map<string, Entry[]>();
  private end = 0;

  constructor() {
    this.write('$user-admin', [proposed('$UserCreated')]);
  }

  stream(name: string) {
    return this.streams.get(name);
  }

  /** The first revision that a read of the stream gives. `$all` keeps the earlier ones until a scavenge. */
  truncatedBefore(name: string): number {
    const metadata = this.stream(`$$${name}`)?.at(-1);
    return metadata ? (JSON.parse(Buffer.from(metadata.data).toString()).$tb ?? 0) : 0;
  }

  /** `expected` is a revision, or -1 for no stream. Only ids are compared, and only below the current revision. */
  append(name: string, expected: number, events: Proposed[]): Outcome {
    const stored = this.stream(name) ?? [];
    const current = stored.length - 1;
    if (expected === current) {
      this.write(name, events);
      this.writeSystemEvents(this.systemEvents, name);
      return { accepted: true, revision: current + events.length };
    }
    const repeat =
      expected < current && events.every(({ id }, index) => stored[expected + 1 + index]?.id === id);
    return repeat && this.idempotent && events.length > 0
      ? { accepted: true, revision: expected + events.length }
      : { accepted: false, revision: current };
  }

  /** Links, and events that only their stream's name or only their type marks as the system's. */
  writeSystemEvents(count: number, about = 'other') {
    for (let made = 0; made < count; made++) {
      const kind = this.all.length % 3;
      if (kind === 0) this.write('$ce-all', [proposed('$>', `0@${about}`)]);
      else if (kind === 1) this.write('$projections-result', [proposed('Result')]);
      else this.write('deleted', [proposed('$streamDeleted', '')]);
    }
  }

  /** Unchecked, as another application might write. */
  write(stream: string, events: Proposed[]) {
    for (const event of events) {
      const stored = this.streams.get(stream) ?? [];
      const entry = { ...event, stream, revision: stored.length, position: this.end, created: Date.now() };
      stored.push(entry);
      this.streams.set(stream, stored);
      this.all.push(entry);
      this.end += this.gaps ? 97 + event.data.length + event.metadata.length : 1;
    }
    for (const listener of this.listeners) listener();
  }

  /** The index in `all` of a position, or -1 if no event starts there. */
  indexOf(commit: string, prepare: string) {
    return commit === prepare ? this.all.findLastIndex(({ position }) => String(position) === commit) : -1;
  }
}
