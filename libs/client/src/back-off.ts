import { ApiError } from './api-error.js';

/** How long to wait before asking again: as long as the server said, or longer after each failure, up to three seconds. */
export function retryDelayMs(failures: number, error?: unknown): number {
  if (error instanceof ApiError && error.retryAfter !== null) return error.retryAfter * 1000;
  return Math.min(250 * 2 ** failures, 3000);
}

/** The signal ends the wait early, so that a long one does not keep the process alive. */
export function backOff(failures: number, error?: unknown, signal?: AbortSignal): Promise<void> {
  if (signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, retryDelayMs(failures, error));
    signal?.addEventListener('abort', wake);
  });
}
