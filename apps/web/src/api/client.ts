import { ApiError, Client, SIGN_UP, type KeyValueStore } from '@rollbook/client';

const TOKEN_KEY = 'rollbook.token';

function openKeeper(): KeyValueStore {
  try {
    return localStorage;
  } catch {
    // A browser that blocks storage can still play, until the page is closed.
    const items = new Map<string, string>();
    return {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
      removeItem: (key) => void items.delete(key),
    };
  }
}

export const storage = openKeeper();

export const readToken = (): string | null => storage.getItem(TOKEN_KEY);

export function keepToken(token: string): void {
  storage.setItem(TOKEN_KEY, token);
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent('storage', { key: TOKEN_KEY }));
}

export const client = new Client({ server: location.origin, token: readToken });

export const isUnknownToken = (error: unknown): boolean =>
  error instanceof ApiError && error.code === 'UNAUTHENTICATED';

/** Does something that needs a player. A guest is signed up if the server knows no player by this browser's token. */
export async function asPlayer<Result>(act: () => Promise<Result>): Promise<Result> {
  if (readToken() !== null) {
    try {
      return await act();
    } catch (error) {
      if (!isUnknownToken(error)) throw error;
    }
  }
  const { signUp } = await spectator.request(SIGN_UP, { name: 'Guest' });
  keepToken(signUp.token);
  return act();
}

/** For reads, which a token that the server has forgotten must not spoil. */
export const spectator = new Client({ server: location.origin });

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
