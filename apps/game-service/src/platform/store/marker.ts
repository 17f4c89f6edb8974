import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { ReadModels } from '@rollbook/read-models';
import { LogFeed } from './log-feed.js';

const RENEW_MS = 500;

/** Renews the store's mark soon after new events, so that an older copy is known for one even after a crash. */
@Injectable()
export class Marker implements OnModuleInit, OnModuleDestroy {
  private due?: NodeJS.Timeout;
  private stop?: () => void;

  constructor(
    private readonly feed: LogFeed,
    private readonly readModels: ReadModels,
  ) {}

  onModuleInit(): void {
    this.stop = this.feed.overhear(() => (this.due ??= setTimeout(() => void this.renew(), RENEW_MS)));
  }

  async onModuleDestroy(): Promise<void> {
    this.stop?.();
    clearTimeout(this.due);
    await this.renew();
  }

  private async renew(): Promise<void> {
    this.due = undefined;
    // Readiness reports a store that cannot be written.
    await this.readModels.origin.moveOn().catch(() => undefined);
  }
}
