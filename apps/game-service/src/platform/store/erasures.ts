import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import type { EventStore } from '@rollbook/event-store';
import { idIn, personalStreams, PLAYERS, streams } from '@rollbook/read-models';
import { Clock } from '../clock.js';
import { EVENT_STORE } from '../tokens.js';
import { LogFeed } from './log-feed.js';
import { Projections } from './projections.js';
import { Repository } from './repository.js';
import type { Stream } from './stream.js';

/** So that a notice fits one append to any store. */
const STREAMS_IN_A_NOTICE = 5000;

/** The state is how many streams the notices have named. */
const erasureStream = (owner: string): Stream<number> => ({
  name: streams.erasure(owner),
  initial: 0,
  evolve: (named, { data }) => named + (Array.isArray(data.streams) ? data.streams.length : 0),
  weigh: () => 1,
});

/** Takes personal text out of the store, and then out of every node's cache. */
@Injectable()
export class Erasures implements OnModuleInit {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly projections: Projections,
    private readonly repository: Repository,
    private readonly feed: LogFeed,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.feed.overhear(({ stream, data }) => {
      if (idIn(stream, 'erasure') !== null && Array.isArray(data.streams))
        this.repository.forget(data.streams as string[]);
    });
  }

  streamsOf(owner: string): Promise<string[]> {
    return this.projections.query(PLAYERS, (db) => personalStreams(db, owner));
  }

  /** Safe to repeat, and finishes whatever an earlier try left undone. */
  async erase(owner: string): Promise<void> {
    const all = await this.streamsOf(owner);
    const found = await this.store.erase(owner, all).finally(() => this.repository.forget(all));
    if (!found && (await this.repository.read(erasureStream(owner))) >= all.length) return;
    for (let from = 0; from < all.length; from += STREAMS_IN_A_NOTICE) {
      const data = { streams: all.slice(from, from + STREAMS_IN_A_NOTICE) };
      await this.repository.change(erasureStream(owner), () => ({
        events: [{ type: 'NamesErased', at: this.clock.now(), data, meta: {} }],
      }));
    }
  }
}
