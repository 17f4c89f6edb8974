import { setImmediate } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { ReadModels, type Projector } from '@rollbook/read-models';
import type { Logger } from 'pino';
import { LOGGER } from '../tokens.js';
import { Duty } from './duty.js';
import { LogFeed } from './log-feed.js';

/** Between runs in the background. Larger batches are cheaper, and a query catches up for itself. */
const BATCH_MS = 250;
/** With no new events, projections still run this often, to notice a rebuild or a fault that has cleared. */
const IDLE_MS = 2000;

/** Runs the projections as the log grows, on the node that is on duty. */
@Injectable()
export class ProjectionRunner implements OnModuleInit, OnModuleDestroy {
  private timer?: NodeJS.Timeout;
  private news = true;
  private ranAt = 0;
  private readonly reported = new Map<Projector, string>();

  constructor(
    private readonly readModels: ReadModels,
    private readonly feed: LogFeed,
    private readonly duty: Duty,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    this.feed.listenWhile(
      () => this.duty.held,
      () => (this.news = true),
    );
    this.timer = setInterval(() => void this.tick(), BATCH_MS);
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  private async tick(): Promise<void> {
    if (!this.news && Date.now() - this.ranAt < IDLE_MS) return;
    this.news = false;
    this.ranAt = Date.now();
    for (const projector of this.readModels.projectors) {
      // Any node tries again where a query of its own has failed, so that it is ready again once the fault clears.
      if (!this.duty.held && !projector.fault) continue;
      projector.catchUp().then(
        () => this.reported.delete(projector),
        (err: Error) => this.report(projector, err),
      );
      // SQLite is synchronous, so let requests be served between projections.
      await setImmediate();
    }
  }

  private report(projector: Projector, err: Error): void {
    if (this.reported.get(projector) === err.message) return;
    this.reported.set(projector, err.message);
    this.logger.error({ err, projection: projector.projection.name }, 'A projection has halted');
  }
}
