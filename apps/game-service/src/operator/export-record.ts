import type { EventStore } from '@rollbook/event-store';
import { fold } from '@rollbook/game';
import { streams } from '@rollbook/read-models';
import { wellFormedEvents, writeRecord } from '@rollbook/record';
import { namesIn, readStoredRecord, SeatNames } from '../games/offline.js';
import { foldStream } from '../platform/offline.js';
import { playerStream } from '../players/offline.js';

/** The text of Game.record, with no service running. Null if there is no such game. */
export async function exportRecord(store: EventStore, gameId: string): Promise<string | null> {
  const [first] = await store.read(streams.game(gameId));
  if (!first) return null;
  const record = await readStoredRecord(store, gameId);
  // A damaged game is the one most worth exporting, so only its sound part is folded for the names.
  const sound = wellFormedEvents(record);
  const seating = sound.filter(({ type }) => ['GameCreated', 'SeatTaken', 'SeatLeft'].includes(type));
  const names = new SeatNames(namesIn(first), async (id) => {
    const stream = playerStream(id);
    return foldStream(stream, await store.read(stream.name)).state;
  });
  return writeRecord({ ...record, names: sound.length > 0 ? await names.all(fold(seating)) : [] });
}
