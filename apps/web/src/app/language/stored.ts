import type { Catalogue } from '@rollbook/messages';

/** The menu's words come first, so that it need not wait for the others. */
export type Part = 'first' | 'rest';

export interface Words {
  readonly locale: string;
  readonly catalogue: Catalogue;
}

const CACHE = 'language';

// The page's language is kept where the service worker can read it too. Plain HTTP has no such place.

export async function storeWords(part: Part, words: Words): Promise<void> {
  if ('caches' in globalThis)
    await (await caches.open(CACHE)).put(`/${part}`, new Response(JSON.stringify(words)));
}

export async function storedWords(part: Part): Promise<Words | undefined> {
  if (!('caches' in globalThis)) return undefined;
  return (await caches.match(`/${part}`, { cacheName: CACHE }))?.json() as Promise<Words> | undefined;
}
