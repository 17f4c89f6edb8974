import { ApiError, type VariablesOf } from '@rollbook/client';
import { spectator } from '../../api/client.js';
import { CSV } from './documents.js';

/** A club's whole file, read a page at a time. A very long one waits out the rate limit, or it could never finish. */
export async function readCsv(asked: Omit<VariablesOf<typeof CSV>, 'after'>): Promise<Blob> {
  const parts: string[] = [];
  for (let after: string | null = null; ;) {
    try {
      const page: { text: string; next: string | null } = (await spectator.request(CSV, { ...asked, after }))
        .club!.csvPage;
      parts.push(page.text);
      if (page.next === null) return new Blob(parts);
      after = page.next;
    } catch (error) {
      const seconds = error instanceof ApiError && after !== null ? error.retryAfter : null;
      if (seconds === null) throw error;
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  }
}
