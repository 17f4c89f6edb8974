import { ApiError } from './api-error.js';

/** On a train a request may hang and never fail. */
export const PATIENCE_MS = 2500;

/** As long as the server said, or longer after each failure, up to three seconds. */
const delayMs = (failures: number, error?: unknown): number =>
  error instanceof ApiError && error.retryAfter !== null
    ? error.retryAfter * 1000
    : Math.min(250 * 2 ** failures, 3000);

/** The signal ends the wait early, so that a long one does not keep the process alive. */
export function backOff(failures: number, error?: unknown, signal?: AbortSignal): Promise<void> {
  if (signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, delayMs(failures, error));
    signal?.addEventListener('abort', wake);
  });
}

/**
 * Sends a request that is safe to repeat until the server answers it. `onFailure` hears of each error that may pass,
 * and can throw to give up.
 */
export async function untilAnswered<Answer>(
  send: (failures: number) => Promise<Answer>,
  onFailure?: (error: ApiError) => void,
  signal?: AbortSignal,
): Promise<Answer> {
  for (let failures = 0; ; failures += 1) {
    try {
      return await send(failures);
    } catch (error) {
      if (!(error instanceof ApiError && error.passing) || signal?.aborted) throw error;
      onFailure?.(error);
      await backOff(failures, error, signal);
      if (signal?.aborted) throw error;
    }
  }
}
