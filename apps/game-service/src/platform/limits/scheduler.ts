import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';

/** How long reading may hold the event loop, unless one step takes longer. */
const SLICE_MS = 0.2;

/** From a microtask, this comes once all that follows from it has run. */
const settled = (): Promise<void> => new Promise((resolve) => process.nextTick(resolve));

/**
 * Lets reading run a step at a time, so that a move, which never waits here, finds the event loop free. Queues take
 * turns, so a long one holds up no other.
 */
@Injectable()
export class Scheduler {
  private readonly queues = new Map<string, (() => void)[]>();
  private serving = false;

  giveWay(queue: string): Promise<void> {
    return new Promise((resolve) => {
      const waiting = this.queues.get(queue);
      if (waiting) waiting.push(resolve);
      else this.queues.set(queue, [resolve]);
      if (!this.serving) void this.serve();
    });
  }

  private async serve(): Promise<void> {
    this.serving = true;
    while (this.queues.size > 0) {
      const pausedAt = performance.now();
      await setImmediate();
      const now = performance.now();
      // A node that is busy with moves still gives reading a third of its time.
      const until = now + Math.max(SLICE_MS, (now - pausedAt) / 2);
      do {
        this.wakeNext();
        await settled();
      } while (this.queues.size > 0 && performance.now() < until);
    }
    this.serving = false;
  }

  private wakeNext(): void {
    const [queue, waiting] = this.queues.entries().next().value!;
    this.queues.delete(queue);
    waiting.shift()!();
    if (waiting.length > 0) this.queues.set(queue, waiting);
  }
}
