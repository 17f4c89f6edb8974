import { setTimeout } from 'node:timers/promises';

/** Does the work after each pause, until `signal` aborts. Two runs never overlap. */
export async function repeat(
  pauseMs: number,
  signal: AbortSignal,
  work: () => Promise<unknown>,
): Promise<void> {
  while (await setTimeout(pauseMs, true, { signal }).catch(() => false)) await work();
}
