import { Inject, Injectable } from '@nestjs/common';
import { english } from '@rollbook/messages';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { DomainError } from '../errors.js';
import { keyedLock } from '../lock.js';
import type { Settings } from '../settings.js';
import { SETTINGS } from '../tokens.js';
import { rateInWords, waitInWords } from './limit-words.js';
import { figure, RATES } from './limits.js';

export type Rate = keyof typeof RATES;

/** How fast an address or a player may go. Each node counts for itself. */
@Injectable()
export class Rates {
  readonly on: boolean;
  private readonly turns = keyedLock();
  private readonly limiters = new Map(
    Object.entries(RATES).map(([rate, { points, duration }]) => [
      rate,
      new RateLimiterMemory({ points, duration, keyPrefix: '' }),
    ]),
  );

  constructor(@Inject(SETTINGS) { rateLimit }: Settings) {
    this.on = rateLimit === 'on';
  }

  /** Counts work that is about to be done, and refuses it if that passes the rate. */
  async spend(rate: Rate, key: string, points: number): Promise<void> {
    if (!this.on) return;
    try {
      await this.limiters.get(rate)!.consume(key, points);
    } catch (spent) {
      if (!(spent instanceof RateLimiterRes)) throw spent;
      const retryAfter = Math.max(1, Math.ceil(spent.msBeforeNext / 1000));
      const wait = waitInWords(retryAfter);
      throw new DomainError(
        'RATE_LIMITED',
        `Over the limit of ${figure(RATES[rate].points)} ${RATES[rate].of}. Try again in ${english(wait)}.`,
        { limit: rate, retryAfter },
        rateInWords(rate, wait),
      );
    }
  }

  /** A sign-up counts for the day too, unless the hour's rate refuses it. */
  async countMutation(rate: Rate, key: string): Promise<void> {
    await this.spend(rate, key, 1);
    if (rate === 'signUps') await this.spend('signUpsOfDay', key, 1);
  }

  /** As `spend`, but a refusal costs nothing, so that one request that is too large does not bar small ones. */
  async spendIfRoom(rate: Rate, key: string, points: number): Promise<void> {
    try {
      await this.spend(rate, key, points);
    } catch (refusal) {
      await this.limiters.get(rate)!.reward(key, points);
      throw refusal;
    }
  }

  /**
   * Charges for work that has already begun. It never refuses, but any excess lengthens the wait for the next
   * request.
   */
  async owe(rate: Rate, key: string, cost: number): Promise<void> {
    if (!this.on) return;
    const limiter = this.limiters.get(rate)!;
    const { points, duration } = RATES[rate];
    const { consumedPoints } = await limiter.penalty(key, cost);
    if (consumedPoints > points) await limiter.set(key, consumedPoints, (duration * consumedPoints) / points);
  }

  /** For a subscription's answers, which are neither refused nor held back. */
  async count(address: string, cost: number): Promise<void> {
    if (this.on) await this.limiters.get('cost')!.penalty(address, cost);
  }

  oneAtATime<T>(queue: string, work: () => Promise<T>): Promise<T> {
    return this.on ? this.turns.acquire(queue, work) : work();
  }
}
