import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { DomainError } from './errors.js';

const MAX_WAITING = 200;

/** A thread starts with the first task and goes after a quiet minute, so that an idle server holds none. */
const openThread = (): Piscina => new Piscina({ minThreads: 0, maxThreads: 1, idleTimeout: 60_000 });

/** Keeps heavy work off the event loop. Moves have a thread of their own, so that no reader holds one up. */
@Injectable()
export class Workers implements OnApplicationShutdown {
  private readonly threads = { moves: openThread(), readers: openThread() };

  /** Calls the function that a worker's file exports under this name. */
  async run<Task extends (input: never) => unknown>(
    thread: 'moves' | 'readers',
    file: URL,
    name: string,
    input: Parameters<Task>[0],
  ): Promise<ReturnType<Task>> {
    const pool = this.threads[thread];
    if (thread === 'readers' && pool.queueSize >= MAX_WAITING)
      throw new DomainError('UNAVAILABLE', 'Too many audits and analyses are waiting. Try again shortly.');
    return (await pool.run(input, { filename: file.href, name })) as ReturnType<Task>;
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all(Object.values(this.threads).map((pool) => pool.destroy()));
  }
}
