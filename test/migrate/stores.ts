import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  openEventStoreDb,
  openPostgres,
  openSqlite,
  pagesOfLog,
  SqlEventStore,
  type EventStore,
} from '@rollbook/event-store';
import { mapPersonal } from '@rollbook/read-models';
import { rollbook } from '../support/server.js';

export const migrate = (from: string, to: string) => rollbook(['migrate', '--from', from, '--to', to]);

async function open(place: string) {
  if (place.startsWith('esdb:')) return openEventStoreDb(place, mapPersonal);
  const remote = place.startsWith('postgres:');
  if (!remote) mkdirSync(place, { recursive: true });
  const database = remote ? await openPostgres(place) : openSqlite(join(place, 'rollbook.db'));
  return { store: await SqlEventStore.open(database), close: () => database.db.destroy() };
}

export async function withStore<T>(place: string, use: (store: EventStore) => Promise<T>) {
  const { store, close } = await open(place);
  return use(store).finally(close);
}

/** Every event in order, as text, so that even the order of keys counts. */
export function logOf(place: string) {
  return withStore(place, async (store) => {
    const lines: string[] = [];
    for await (const page of pagesOfLog(store))
      lines.push(
        ...page.map(({ stream, version, type, at, data, meta }) =>
          JSON.stringify([stream, version, type, at, data, meta]),
        ),
      );
    return lines;
  });
}

/** Adds `count` events to each of the streams in turn, a few at a time, so that the streams interleave. */
export function pad(place: string, streams: string[], count: number, text = 'padding') {
  const events = Array.from({ length: Math.min(count, 10) }, (_, index) => ({
    type: 'Padded',
    at: '2026-01-01T00:00:00.000Z',
    data: { index },
    meta: { text },
  }));
  return withStore(place, async (store) => {
    for (let added = 0; added < count; added += events.length)
      for (const stream of streams) await store.append(stream, (await store.read(stream)).length, events);
  });
}
