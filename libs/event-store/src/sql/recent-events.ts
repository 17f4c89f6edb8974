import type { LogEvent } from '../event-store.js';

const MAX_HELD = 4000;

/**
 * The latest events that this process committed, so that its followers and projections need not read them back.
 * Their positions are consecutive, so no other process's event can lie among them.
 */
export class RecentEvents {
  private events: LogEvent[] = [];

  /** In the order of their positions. */
  add(committed: readonly LogEvent[]): void {
    for (const event of committed) {
      if (Number(event.position) !== Number(this.events.at(-1)?.position) + 1) this.events = [];
      this.events.push(event);
    }
    if (this.events.length > MAX_HELD) this.events = this.events.slice(-MAX_HELD / 2);
  }

  clear(): void {
    this.events = [];
  }

  /** Events that follow `position` directly. The log may have more. */
  after(position: number, limit: number): LogEvent[] {
    const start = position + 1 - Number(this.events[0]?.position);
    return start >= 0 ? this.events.slice(start, start + limit) : [];
  }
}
