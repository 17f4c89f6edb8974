import { availableParallelism } from 'node:os';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { text } from '@rollbook/messages';
import { Piscina } from 'piscina';
import { DomainError } from './errors.js';

const MAX_WAITING = 200;
/** One core is left to the event loop. Each thread reads its own copy of the solved tables. */
const THREADS = Math.max(1, Math.min(availableParallelism() - 1, 8));

/**
 * Threads start as they are needed and go after a quiet minute, so that an idle server holds none. Only Linux gives
 * a thread a priority of its own: elsewhere the whole process would be lowered.
 */
const openPool = (nice: number): Piscina =>
  new Piscina({
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 60_000,
    // Node.js 24 would give each thread several times this for its short-lived garbage.
    resourceLimits: { maxYoungGenerationSizeMb: 24 },
    niceIncrement: process.platform === 'linux' ? nice : 0,
  });

/** Keeps heavy work off the event loop. Bots' moves have threads of their own, so that no reader holds one up. */
@Injectable()
export class Workers implements OnApplicationShutdown {
  private readonly pools = { moves: openPool(3), readers: openPool(6) };

  /** Calls the function that a worker's file exports under this name. */
  async run<Task extends (input: never) => unknown>(
    kind: 'moves' | 'readers',
    file: URL,
    name: string,
    input: Parameters<Task>[0],
  ): Promise<ReturnType<Task>> {
    const pool = this.pools[kind];
    if (kind === 'readers' && pool.queueSize >= MAX_WAITING)
      throw new DomainError(
        'UNAVAILABLE',
        text('Too many audits and analyses are waiting. Try again shortly.'),
      );
    return (await pool.run(input, { filename: file.href, name })) as ReturnType<Task>;
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all(Object.values(this.pools).map((pool) => pool.destroy()));
  }
}
