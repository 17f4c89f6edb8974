import { fetchRecord, readDeviceGame, recordOfDeviceGame } from '@rollbook/client';
import type { GameRecord } from '@rollbook/record';
import { client } from './client.js';
import { ownId, recordCacheOf } from './device.js';
import { isUnreachable, worksOffline } from './reach.js';
import { storage } from './storage.js';

/** As many as Practice goes through. */
const RECORDS_KEPT = 30;

const endOf = ({ events }: GameRecord): string => events.at(-1)!.at;

/** The player's latest finished games that this device has a copy of, the newest first. */
export async function keptRecords(): Promise<GameRecord[]> {
  if (!worksOffline()) return [];
  const answers = await (await caches.open(recordCacheOf(ownId()))).matchAll();
  const records = await Promise.all(answers.map((answer) => answer.json() as Promise<GameRecord>));
  return records.sort((a, b) => endOf(b).localeCompare(endOf(a)));
}

/** Keeps a copy of one of the player's finished games, for its replay and for Practice with no server. */
export async function keepRecord(record: GameRecord): Promise<void> {
  if (!worksOffline()) return;
  const cache = await caches.open(recordCacheOf(ownId()));
  await cache.put(`/${record.gameId}`, Response.json(record));
  if ((await cache.keys()).length <= RECORDS_KEPT) return;
  for (const { gameId } of (await keptRecords()).slice(RECORDS_KEPT)) await cache.delete(`/${gameId}`);
}

function isOwnAndOver({ events }: GameRecord): boolean {
  const people = events.flatMap(({ data }) =>
    'creator' in data ? data.creator : 'playerId' in data ? data.playerId : [],
  );
  return events.at(-1)?.type === 'GameEnded' && people.includes(ownId()!);
}

/** This device's copy of a game, if the error says that the server is out of reach. */
export const copyAfter = async (error: unknown, id: string): Promise<Response | undefined> =>
  isUnreachable(error) && worksOffline()
    ? caches.match(`/${id}`, { cacheName: recordCacheOf(ownId()) })
    : undefined;

/** A game's record from wherever it is: this device, the server, or the copy of a recent game. Null for an unknown id. */
export async function findRecord(id: string): Promise<{ record: GameRecord; served: boolean } | null> {
  const own = readDeviceGame(storage, id);
  if (own) return { record: recordOfDeviceGame(id, own), served: false };
  try {
    const record = await fetchRecord(client, id);
    // The copy is a convenience, so a full storage is no error.
    if (record && isOwnAndOver(record)) keepRecord(record).catch(() => {});
    return record && { record, served: true };
  } catch (error) {
    const copy = await copyAfter(error, id);
    if (copy) return { record: (await copy.json()) as GameRecord, served: false };
    throw error;
  }
}
