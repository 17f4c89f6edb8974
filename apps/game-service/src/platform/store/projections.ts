import { Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import { StoreUnavailableError } from '@rollbook/event-store';
import { ReadModels, type Db, type Projection } from '@rollbook/read-models';
import pTimeout from 'p-timeout';
import { DomainError } from '../errors.js';

const QUERY_WAIT_MS = 3000;

/** Answers queries from the projections. */
@Injectable()
export class Projections implements BeforeApplicationShutdown {
  constructor(private readonly readModels: ReadModels) {}

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.readModels.projectors.map((projector) => projector.stop()));
  }

  /** Asks one or more read models once they hold every acknowledged event. */
  async query<T>(asked: Projection | readonly Projection[], ask: (db: Db) => Promise<T>): Promise<T> {
    const projections = [asked].flat();
    try {
      const caughtUp = Promise.all(projections.map((each) => this.readModels.projectorOf(each).catchUp()));
      await pTimeout(caughtUp, { milliseconds: QUERY_WAIT_MS });
    } catch (error) {
      if (error instanceof StoreUnavailableError) throw error;
      throw new DomainError(
        'UNAVAILABLE',
        `The list of ${projections[0]!.name} is behind the log. Games can still be played and read by id.`,
      );
    }
    return this.readModels.query(ask);
  }
}
