import type { EventStore } from '../event-store.js';
import { NOTHING_PERSONAL } from '../personal.js';

export interface OpenedStore {
  readonly store: EventStore;
  close(): Promise<void>;
}

/** The gRPC client is loaded only now, and connects at the first call. */
export async function openEventStoreDb(url: string, mapPersonal = NOTHING_PERSONAL): Promise<OpenedStore> {
  const { EventStoreDb } = await import('./eventstoredb.js');
  const store = new EventStoreDb(url, mapPersonal);
  return { store, close: () => store.close() };
}
