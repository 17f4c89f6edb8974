import {
  deviceGameIds,
  deviceGameKey,
  isOver,
  readDeviceGame,
  type DeviceGame,
  type KeyValueStore,
} from '@rollbook/client';
import { useSyncExternalStore } from 'react';
import { onStorageChange, storage, storedKeys } from './storage.js';
import { playerIdIn, readToken } from './token.js';

/** A browser tells only the other tabs of a change, so this tells ours too. */
function announce(key: string): void {
  dispatchEvent(new StorageEvent('storage', { key }));
}

/** Where the games that run on this device are kept. */
export const deviceStore: KeyValueStore = {
  getItem: (key) => storage.getItem(key),
  setItem(key, value) {
    storage.setItem(key, value);
    announce(key);
  },
  removeItem(key) {
    storage.removeItem(key);
    announce(key);
  },
};

export const isOnDevice = (id: string): boolean => storage.getItem(deviceGameKey(id)) !== null;

export const useOnDevice = (id: string | null): boolean =>
  useSyncExternalStore(onStorageChange, () => id !== null && isOnDevice(id));

/** By id, the newest first. */
export function deviceGames(): [string, DeviceGame][] {
  return deviceGameIds(storedKeys())
    .map((id): [string, DeviceGame] => [id, readDeviceGame(storage, id)!])
    .sort(([, a], [, b]) => b.events[0]!.at.localeCompare(a.events[0]!.at));
}

/** Changes whenever one of those games does. Empty if there is none. */
export const useDeviceGamesMark = (): string =>
  useSyncExternalStore(onStorageChange, () =>
    deviceGameIds(storedKeys())
      .map((id) => `${id} ${storage.getItem(deviceGameKey(id))?.length}`)
      .join(),
  );

/** This browser's player, which needs no server to say. */
export function ownId(): string | null {
  const token = readToken();
  return token && playerIdIn(token);
}

/** False for a game of another player who has used this browser. */
export const isOwn = ({ owner }: DeviceGame): boolean => owner === null || owner === ownId();

export const waitsToBeSent = (game: DeviceGame): boolean =>
  isOver(game) && game.refusal === undefined && isOwn(game);

const REMEMBERED = ['me', 'clubs', 'sheets'] as const;
type Remembered = (typeof REMEMBERED)[number];

/** Keeps an answer of the server's, so that a page can do without it. Only the player who was given it gets it back. */
export function remember(name: Remembered, value: unknown): void {
  try {
    storage.setItem(`rollbook.last.${name}`, JSON.stringify([ownId(), value]));
  } catch {
    // A full storage must not fail the page that has just been read.
  }
}

export function remembered<Value>(name: Remembered): Value | null {
  const [playerId, value] = JSON.parse(storage.getItem(`rollbook.last.${name}`) ?? '[]') as [string?, Value?];
  return playerId === ownId() ? (value ?? null) : null;
}

export const recordCacheOf = (playerId: string | null): string => `records ${playerId}`; // not shown

/** Takes off this device all that it holds of a player whose account is deleted. */
export function forgetPlayer(playerId: string): void {
  for (const [id, { owner }] of deviceGames())
    if (owner === playerId) deviceStore.removeItem(deviceGameKey(id));
  for (const name of REMEMBERED) storage.removeItem(`rollbook.last.${name}`);
  if ('caches' in window) void caches.delete(recordCacheOf(playerId));
}
