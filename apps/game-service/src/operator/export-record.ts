import type { EventStore } from '@rollbook/event-store';
import { fold } from '@rollbook/game';
import { seatingIn, streams } from '@rollbook/read-models';
import { wellFormedEvents, writeRecord } from '@rollbook/record';
import { isSeating, readStoredRecord, SeatNames } from '../games/offline.js';
import { readerOf } from '../platform/offline.js';

/** The text of Game.record, with no service running. Null if there is no such game. */
export async function exportRecord(store: EventStore, gameId: string): Promise<string | null> {
  const stored = await store.read(streams.game(gameId));
  if (stored.length === 0) return null;
  const record = await readStoredRecord(store, gameId);
  // A damaged game is the one most worth exporting, so only its sound part is folded for the names.
  const sound = wellFormedEvents(record);
  const seating = sound.filter(({ type }) =>
    ['GameCreated', 'SeatAdded', 'SeatTaken', 'SeatLeft'].includes(type),
  );
  const given = seatingIn(stored.findLast(isSeating)?.meta ?? {}).names;
  const names = new SeatNames(gameId, given, readerOf(store));
  return writeRecord({ ...record, names: sound.length > 0 ? await names.all(fold(seating)) : [] });
}
