import { timeSpan } from '@rollbook/game';
import { ApiError } from '../api-error.js';
import { backOff } from '../back-off.js';

/** A player is kept waiting on a rate limit for no longer than this, in all. Then they are told when to try again. */
const PATIENCE_SECONDS = 60;

export const pauseNotice = (seconds: number): string =>
  `The server asks for a pause. Trying again in ${timeSpan(seconds)}…`;

/** Sends a request that is safe to repeat until it gets an answer, or a rate limit outlasts our patience. */
export async function insist<Answer>(
  send: (failures: number) => Promise<Answer>,
  tell: (trouble: string) => void,
  signal: AbortSignal,
): Promise<Answer> {
  for (let failures = 0, waited = 0; ; failures += 1) {
    try {
      return await send(failures);
    } catch (error) {
      if (!(error instanceof ApiError && error.passing) || signal.aborted) throw error;
      const { message, retryAfter } = error;
      waited += retryAfter ?? 0;
      if (waited > PATIENCE_SECONDS) throw error;
      tell(retryAfter === null ? `${message} Trying again…` : pauseNotice(retryAfter));
      await backOff(failures, error, signal);
      if (signal.aborted) throw error;
    }
  }
}
