import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { LOG_PAGE, pagesOfLog, type EventStore, type LogEvent, type Position } from '@rollbook/event-store';

/** One backing store. Each call of `connect` stands for another node. */
export interface Backend {
  connect(): Promise<EventStore>;
  close(): Promise<void>;
}

export const note = (n: number) => ({ type: 'Noted', at: '2026-01-01T00:00:00.000Z', data: { n }, meta: {} });
export const notes = (count: number, from = 1) =>
  Array.from({ length: count }, (_, index) => note(from + index));
export const newStream = () => `notes-${randomUUID()}`;

async function logAfter(store: EventStore, after: Position | null) {
  const events: LogEvent[] = [];
  for await (const page of pagesOfLog(store, after)) events.push(...page);
  return events;
}

async function take(store: EventStore, after: Position | null, count: number) {
  const done = new AbortController();
  const events: LogEvent[] = [];
  for await (const page of store.follow(after, done.signal)) {
    events.push(...page);
    if (events.length >= count) done.abort();
  }
  return events;
}

/** What every adapter must do. The backend need not be empty, but nothing else may write to it meanwhile. */
export function eventStoreContract(start: () => Promise<Backend>) {
  describe('the event store contract', () => {
    let backend: Backend;
    let store: EventStore;
    let other: EventStore;

    beforeAll(async () => {
      backend = await start();
      store = await backend.connect();
      other = await backend.connect();
    });
    afterAll(() => backend.close());

    test('a stream that does not exist reads as empty', async () => {
      expect(await store.read(newStream())).toEqual([]);
    });

    test('events come back whole, numbered from 1, on any node', async () => {
      const stream = newStream();
      const data = { text: 'Zoë 🎲 "\\\n\u0000', none: null, list: [1, -2, { deep: true }] };
      const odd = { ...note(0), data, meta: { hash: '00ff', names: ["O'Hara", null] } };
      expect(await store.append(stream, 0, [odd, note(2)])).toBe('APPENDED');
      expect(await other.read(stream)).toEqual([
        { ...odd, stream, version: 1 },
        { ...note(2), stream, version: 2 },
      ]);
    });

    test('a read starts after the version given', async () => {
      const stream = newStream();
      await store.append(stream, 0, notes(3));
      const versionsAfter = async (version: number) =>
        (await store.read(stream, version)).map((event) => event.version);
      expect(await Promise.all([0, 1, 3, 9].map(versionsAfter))).toEqual([[1, 2, 3], [2, 3], [], []]);
    });

    test('a read stops at its limit, or at the end of a stream of many pages', async () => {
      const stream = newStream();
      await store.append(stream, 0, notes(300));
      const reads = [[0, 1], [5, 100], [50, 101], [290, 20], [7, 0], [0], [100]];
      const pages = await Promise.all(reads.map(([after, limit]) => store.read(stream, after, limit)));
      expect(pages.map((page) => [page[0]?.version, page.length, page.at(-1)?.version])).toEqual([
        [1, 1, 1],
        [6, 100, 105],
        [51, 101, 151],
        [291, 10, 300],
        [undefined, 0, undefined],
        [1, 300, 300],
        [101, 200, 300],
      ]);
    });

    test.each([0, 1, 3])(
      'an append that expects version %i of a stream at 2 stores nothing',
      async (expected) => {
        const stream = newStream();
        await store.append(stream, 0, notes(2));
        expect(await other.append(stream, expected, notes(3, 10))).toBe('CONFLICT');
        expect((await store.read(stream)).map(({ data }) => data.n)).toEqual([1, 2]);
      },
    );

    test('a stream cannot begin past version 0', async () => {
      expect(await store.append(newStream(), 1, notes(1))).toBe('CONFLICT');
    });

    test('of racing appends exactly one lands, whole, even when they are alike', async () => {
      const stream = newStream();
      const results = await Promise.all(
        [store, other, store, other, store, other].map((node) => node.append(stream, 0, notes(2))),
      );
      expect(results.filter((result) => result === 'APPENDED')).toHaveLength(1);
      expect(await store.read(stream)).toHaveLength(2);
    });

    test('a conflict does not harm an append made at the same moment', async () => {
      const results = await Promise.all([
        store.append(newStream(), 5, notes(1)),
        store.append(newStream(), 0, notes(1)),
      ]);
      expect(results).toEqual(['CONFLICT', 'APPENDED']);
    });

    test('the log holds every stream in commit order, and resumes from any position', async () => {
      const from = await store.endOfLog();
      const [a, b] = [newStream(), newStream()];
      await store.append(a, 0, notes(2, 1));
      await other.append(b, 0, notes(1, 3));
      await store.append(a, 2, notes(1, 4));
      const log = await logAfter(other, from);
      expect(log.map(({ stream, version, data }) => [stream, version, data.n])).toEqual([
        [a, 1, 1],
        [a, 2, 2],
        [b, 1, 3],
        [a, 3, 4],
      ]);
      expect(await store.readLog(log[0]!.position, 2)).toEqual(log.slice(1, 3));
      expect(await store.readLog(log[3]!.position, 2)).toEqual([]);
      expect(await store.readLog(await store.endOfLog(), 2)).toEqual([]);
    });

    test('an event is found with its place in the log', async () => {
      const [from, stream] = [await store.endOfLog(), newStream()];
      await store.append(stream, 0, notes(2));
      const log = await logAfter(other, from);
      expect([await other.find(stream, 1), await other.lastEvent()]).toEqual(log);
      expect([await other.find(stream, 3), await other.find(newStream(), 1)]).toEqual([null, null]);
    });

    test('a log longer than a page is read to its end', async () => {
      const from = await store.endOfLog();
      await store.append(newStream(), 0, notes(LOG_PAGE + 5));
      expect((await logAfter(store, from)).map(({ data }) => data)).toEqual(
        notes(LOG_PAGE + 5).map(({ data }) => data),
      );
    });

    test('a follower sees stored then live events from every node, once each and in order', async () => {
      const from = await store.endOfLog();
      await store.append(newStream(), 0, notes(3));
      const followed = take(store, from, 63);
      await Promise.all(
        [store, other, other].map(async (node) => {
          const stream = newStream();
          for (let version = 0; version < 20; version++) await node.append(stream, version, [note(version)]);
        }),
      );
      expect(await followed).toEqual(await logAfter(other, from));
    });

    test('a follower with an interest misses nothing that it names, however many other events there are', async () => {
      const [named, unwanted, prefixed, done] = [
        newStream(),
        newStream(),
        `wanted-${newStream()}`,
        new AbortController(),
      ];
      const interest = { streams: [named], prefix: 'wanted-', allBut: null, urgent: false };
      await store.append(unwanted, 0, notes(1));
      const from = await store.endOfLog();
      await other.append(named, 0, notes(2));
      await other.append(unwanted, 1, notes(30));
      await other.append(prefixed, 0, notes(1));
      await store.append(named, 2, notes(1));
      const heard: string[] = [];
      for await (const page of store.follow(from, done.signal, () => interest)) {
        heard.push(
          ...page.flatMap(({ stream, version }) => (stream === unwanted ? [] : `${stream} ${version}`)),
        );
        if (heard.includes(`${named} 3`)) done.abort();
      }
      expect(heard).toEqual([`${named} 1`, `${named} 2`, `${prefixed} 1`, `${named} 3`]);
    });

    test('a follower of all but some types hears the others, and every type in a stream that it names', async () => {
      const [named, another, done] = [newStream(), newStream(), new AbortController()];
      const [common] = notes(1);
      const rare = { ...common!, type: 'Rare' };
      const interest = { streams: [named], prefix: 'wanted-', allBut: [common!.type], urgent: true };
      await store.append(another, 0, [common!]);
      const from = await store.endOfLog();
      await other.append(another, 1, [common!, rare, common!]);
      await other.append(named, 0, [common!, rare]);
      const heard: string[] = [];
      for await (const page of store.follow(from, done.signal, () => interest)) {
        for (const { stream, type, version } of page)
          if (stream === named || type === 'Rare') heard.push(`${stream} ${version}`);
        if (heard.includes(`${named} 2`)) done.abort();
      }
      expect(heard).toEqual([`${another} 3`, `${named} 1`, `${named} 2`]);
    });

    test('a follower that is waiting ends when it is told to', async () => {
      const done = new AbortController();
      const pages = store.follow(await store.endOfLog(), done.signal);
      const next = pages[Symbol.asyncIterator]().next();
      setTimeout(() => done.abort(), 20);
      expect((await next).done).toBe(true);
    });
  });
}
