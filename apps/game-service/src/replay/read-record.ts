import { Inject } from '@nestjs/common';
import { Query, QueryHandler } from '@nestjs/cqrs';
import type { EventStore } from '@rollbook/event-store';
import { readStoredRecord, type StoredRecord } from '../games/index.js';
import { EVENT_STORE } from '../platform/index.js';

/** A game's record as it stood at a version. */
export class ReadRecord extends Query<StoredRecord> {
  constructor(
    readonly gameId: string,
    readonly version: number,
  ) {
    super();
  }
}

@QueryHandler(ReadRecord)
export class ReadRecordHandler {
  constructor(@Inject(EVENT_STORE) private readonly store: EventStore) {}

  async execute({ gameId, version }: ReadRecord): Promise<StoredRecord> {
    const { events, refusals, signature, ...rest } = await readStoredRecord(this.store, gameId);
    return {
      ...rest,
      events: events.slice(0, version),
      refusals: refusals.filter(
        (refusal) => !Number.isInteger(refusal.version) || refusal.version <= version,
      ),
      ...(signature && events.length <= version && { signature }),
    };
  }
}
