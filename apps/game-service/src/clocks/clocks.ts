import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { StoreUnavailableError, type EventStore } from '@rollbook/event-store';
import { beat, lastBeat, ReadModels } from '@rollbook/read-models';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { UnfinishedGames } from '../games/index.js';
import { Clock, Duty, EVENT_STORE, LOGGER, WriteHealth, repeat } from '../platform/index.js';
import { CheckClock } from './check-clock.js';

const SWEEP_MS = 250;
const BEAT_MS = 750;
/** Another node beats only when the one on duty has been silent for this long. */
const STAND_IN_MS = 1100;
/** A longer silence from every node is an outage. To take a stall for one only gives players more time. */
const OUTAGE_MS = 1500;
const BACK_OFF_MS = 10_000;
/** So that a heap of overdue games does not hold up the heartbeat. */
const GAMES_IN_A_SWEEP = 100;

/** Finds games that have waited too long, from stored state, on the node that is on duty. */
@Injectable()
export class Clocks implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly failed = new LRUCache<string, true>({ max: 10_000, ttl: BACK_OFF_MS });
  private running?: Promise<void>;
  private beatAt = 0;
  /** The store refused a clock's event. With a full disk it may still answer and take heartbeats, but no move. */
  private refused = false;

  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly readModels: ReadModels,
    private readonly unfinished: UnfinishedGames,
    private readonly writes: WriteHealth,
    private readonly commands: CommandBus,
    private readonly clock: Clock,
    private readonly duty: Duty,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    // The outage that ends with this start must end before the first game begins.
    await this.beat().catch((err: unknown) => this.logger.warn({ err }, 'Could not note the start'));
    // Readiness and the projections report a store that is down.
    this.running = repeat(SWEEP_MS, this.stopping.signal, () =>
      this.sweep().catch((err: unknown) => this.logger.debug({ err }, 'Could not check the clocks')),
    );
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  /** The service is up only if moves can be stored, wherever the heartbeat is kept. */
  private async beat(): Promise<string> {
    await this.store.endOfLog();
    const now = this.clock.now();
    try {
      await this.readModels.query((db) => beat(db, now, this.refused ? 0 : OUTAGE_MS));
    } catch (error) {
      // With no traffic, nothing else writes.
      this.writes.report(error);
      throw error;
    }
    this.beatAt = Date.now();
    return now;
  }

  private async sweep(): Promise<void> {
    if (!this.duty.held) return this.standIn();
    if (Date.now() - this.beatAt >= BEAT_MS) await this.beat();
    const overdue = await this.unfinished.overdue(this.clock.now(), GAMES_IN_A_SWEEP + this.failed.size);
    const ids = overdue.filter((id) => !this.failed.has(id)).slice(0, GAMES_IN_A_SWEEP);
    if (ids.length === 0) {
      this.refused = false;
      return;
    }
    const upAt = await this.beat();
    const taken = await Promise.all(ids.map((id) => this.check(id, upAt)));
    this.refused = taken.includes(false);
    // At once, or another node might find the store well again and no outage on record.
    if (this.refused) await this.beat();
  }

  /** The death of one node is no outage. */
  private async standIn(): Promise<void> {
    this.refused = false;
    const at = await this.readModels.query(lastBeat);
    if (Date.parse(this.clock.now()) - Date.parse(at) >= STAND_IN_MS) await this.beat();
  }

  /** False if the store is at fault, and not the game. */
  private async check(gameId: string, upAt: string): Promise<boolean> {
    try {
      await this.commands.execute(new CheckClock(gameId, upAt));
    } catch (err) {
      const outage = err instanceof StoreUnavailableError;
      if (!outage || !this.refused) this.logger.warn({ err, gameId }, "Could not end a game's wait");
      if (outage) return false;
      this.failed.set(gameId, true);
    }
    return true;
  }
}
