import { setTimeout } from 'node:timers/promises';
import { StoreUnavailableError } from '@rollbook/event-store';

const RETRY_MS = 500;

/**
 * A generator that is waiting does not notice `return()`, so a subscriber who left would be kept for ever.
 * This gives it a signal that aborts first.
 */
export function abortable<T>(
  generate: (signal: AbortSignal) => AsyncGenerator<T, void>,
): AsyncIterableIterator<T> {
  const left = new AbortController();
  const generator = generate(left.signal);
  return {
    next: () => generator.next(),
    return() {
      left.abort();
      return generator.return();
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** Repeats a read until the store is back, for a subscriber who would wait for news anyway. */
export async function retryThroughOutage<T>(read: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (;;) {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof StoreUnavailableError)) throw error;
      if (!(await setTimeout(RETRY_MS, true, { signal }).catch(() => false))) throw error;
    }
  }
}
