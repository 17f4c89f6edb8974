import { EventEmitter } from 'node:events';
import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Database, EventStore, Lock } from '@rollbook/event-store';
import { PROJECTIONS } from '@rollbook/read-models';
import type { Logger } from 'pino';
import { Metrics } from '../monitoring/metrics.js';
import { repeat } from '../repeat.js';
import { DATABASE, EVENT_STORE, LOGGER } from '../tokens.js';

const CHECK_MS = 1000;

/** A release cannot write another's projections, so during an upgrade each has a node on duty. */
const LOCK_NAME = PROJECTIONS.map(({ name, version }) => `${name}/${version}`).join();

/**
 * Says whether this node runs the projections, reactions and clocks. A lock in the database decides, and with no such
 * lock every node does. It only saves work: versions and checkpoints keep the results right if two nodes overlap.
 */
@Injectable()
export class Duty extends EventEmitter<{ changed: [] }> implements OnModuleInit, OnModuleDestroy {
  held: boolean;
  private readonly lock: Lock | undefined;
  private readonly stopping = new AbortController();

  constructor(
    @Inject(DATABASE) database: Database,
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly metrics: Metrics,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    super();
    this.lock = database.lock?.(LOCK_NAME);
    this.held = !this.lock;
    metrics.onDuty.set(Number(this.held));
  }

  async onModuleInit(): Promise<void> {
    const { lock } = this;
    if (!lock) return;
    await this.check(lock);
    void repeat(CHECK_MS, this.stopping.signal, () => this.check(lock));
  }

  onModuleDestroy(): void {
    this.stopping.abort();
    this.lock?.release();
  }

  private async check(lock: Lock): Promise<void> {
    let held = false;
    try {
      // The log may be in another store. A node that cannot reach it must leave the work to one that can.
      await this.store.endOfLog();
      held = !this.stopping.signal.aborted && (await lock.hold());
    } catch (err) {
      lock.release();
      this.logger.debug({ err }, 'Could not ask for the lock');
    }
    if (held === this.held || this.stopping.signal.aborted) return;
    this.held = held;
    this.metrics.onDuty.set(Number(held));
    this.logger.info(held ? 'This node is on duty' : 'This node is no longer on duty');
    this.emit('changed');
  }
}
