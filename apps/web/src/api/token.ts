import { ApiError, Client, freshEntropy, ME, type ResultOf } from '@rollbook/client';
import { useSyncExternalStore } from 'react';
import { storage } from './storage.js';

export type Me = NonNullable<ResultOf<typeof ME>['me']>;

const TOKEN_KEY = 'rollbook.token';
/** The token that was asked for in place of the present one, from before it is asked for until it is known to work. */
const NEXT_KEY = 'rollbook.token.next';

let refused: string | null = null;

export const readToken = (): string | null => storage.getItem(TOKEN_KEY);
export const playerIdIn = (token: string): string => token.split('.')[0]!;

/** The browser tells only the other tabs. */
const announce = (): boolean => dispatchEvent(new StorageEvent('storage', { key: TOKEN_KEY }));

export function keepToken(token: string): void {
  storage.setItem(TOKEN_KEY, token);
  if (storage.getItem(NEXT_KEY) === token) storage.removeItem(NEXT_KEY);
  announce();
}

export function forgetToken(): void {
  storage.removeItem(TOKEN_KEY);
  announce();
}

export function onTokenChange(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

export const useToken = (): string | null => useSyncExternalStore(onTokenChange, readToken);

/** This browser's token, if the server has said that it does not work. */
export const deadToken = (): string | null => (refused === readToken() ? refused : null);

export const isUnknownToken = (error: unknown): boolean =>
  error instanceof ApiError && error.code === 'UNAUTHENTICATED';

export async function ownerOf(token: string | null): Promise<Me | null> {
  // Anything else cannot go in a header.
  if (token === null || !/^[!-~]+$/.test(token)) return null;
  try {
    return (await new Client({ server: location.origin, token: () => token }).request(ME, {})).me;
  } catch (error) {
    if (isUnknownToken(error)) return null;
    throw error;
  }
}

function nextAfter(token: string): string | null {
  const next = storage.getItem(NEXT_KEY);
  return next !== null && playerIdIn(next) === playerIdIn(token) ? next : null;
}

/** The secret for `replaceToken`. It is the same on every try, since an earlier one may yet get through. */
export function nextSecret(token: string): string {
  const next = nextAfter(token) ?? `${playerIdIn(token)}.${freshEntropy()}${freshEntropy()}`;
  storage.setItem(NEXT_KEY, next);
  return next.split('.')[1]!;
}

/** For a token that the server has refused. True if this browser now holds another that is worth trying. */
export async function recoverFrom(token: string): Promise<boolean> {
  const next = nextAfter(token);
  if (next !== null && (await ownerOf(next)) && readToken() === token) keepToken(next);
  if (readToken() !== token) return true;
  refused = token;
  announce();
  return false;
}
