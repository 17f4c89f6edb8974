import { Injectable } from '@nestjs/common';
import { DomainError, figure, LIMITS, Rates, type Caller } from '../platform/index.js';

/** A subscription that starts behind its game holds all of it until it has caught up. This bounds them. */
@Injectable()
export class Backlogs {
  private readonly held = new Map<string, number>();

  constructor(private readonly rates: Rates) {}

  /** Resolves to the function that gives the events back. It may be called more than once. */
  async hold(caller: Caller, events: number): Promise<() => void> {
    if (!this.rates.on || events === 0) return () => {};
    const { address } = caller.request;
    const add = (more: number): void => {
      const total = (this.held.get(address) ?? 0) + more;
      if (total > LIMITS.eventsHeld)
        throw new DomainError(
          'RATE_LIMITED',
          `Over the limit of ${figure(LIMITS.eventsHeld)} events in games that one address is catching up with. Try again in 5 seconds.`,
          { limit: 'eventsHeld', retryAfter: 5 },
        );
      if (total > 0) this.held.set(address, total);
      else this.held.delete(address);
    };
    add(events);
    let holding = events;
    const release = (): void => {
      add(-holding);
      holding = 0;
    };
    await caller.chargeEvents(events, 'showing').catch((error: unknown) => {
      release();
      throw error;
    });
    return release;
  }
}
