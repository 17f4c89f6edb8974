import { Injectable } from '@nestjs/common';
import { Notifier, type StoredEvent } from '@rollbook/event-store';
import type { Game } from '@rollbook/game';
import { streams } from '@rollbook/read-models';
import type { RecordedEvent } from '@rollbook/record';
import {
  damagedFrom,
  Games,
  gameStream,
  isSeating,
  recordedOf,
  SeatNames,
  undamaged,
  type StoredGame,
} from '../games/index.js';
import { LogFeed, Repository, retryThroughOutage, type ReadState } from '../platform/index.js';
import { frameViews, type FrameView } from './frame-view.js';

/** The most that is kept for a subscriber who is busy. */
const MAX_HEARD = 32;

@Injectable()
export class LiveFrames {
  constructor(
    private readonly games: Games,
    private readonly feed: LogFeed,
    private readonly repository: Repository,
  ) {}

  /** What the feed brings is used only if it follows on. Otherwise the stream is read, so none is missed or repeated. */
  async *follow(
    stored: StoredGame,
    afterVersion: number,
    signal: AbortSignal,
    caughtUp: () => void,
  ): AsyncGenerator<FrameView, void> {
    const news = new Notifier();
    let heard: StoredEvent[] = [];
    const stop = this.feed.listen((event) => {
      if (heard.push(event) > MAX_HEARD) heard = [];
      news.notify();
    }, streams.game(stored.id));
    const read: ReadState = (stream) => retryThroughOutage(() => this.repository.read(stream), signal);
    let { names } = stored.seating;
    let game: Game | null = stored.game.version <= afterVersion ? stored.game : null;
    const { games, repository } = this;
    let { generation } = repository;
    // A function of its own, or a waiting subscriber would keep every event that it had read. True at the game's end.
    async function* catchUp(): AsyncGenerator<FrameView, boolean> {
      const after: number = game?.version ?? 0;
      const fresh: StoredEvent[] = heard.splice(0).filter(({ version }) => version > after);
      const arrived: StoredEvent[] =
        fresh[0]?.version === after + 1
          ? fresh
          : await retryThroughOutage(() => games.read(stored.id, after), signal);
      // Given names change with a latecomer, or with an erasure.
      if (
        arrived.some(({ type, version }) => version > 1 && isSeating({ type })) ||
        generation !== repository.generation
      ) {
        ({ generation } = repository);
        names = (await read(gameStream(stored.id)))?.seating.names ?? [];
      }
      const events: RecordedEvent[] = arrived.map(recordedOf);
      const frames: FrameView[] = frameViews(
        undamaged(events, game),
        new SeatNames(stored.id, names, read),
        game,
      );
      game = frames.at(-1)?.game ?? game;
      yield* frames.filter(({ event }) => event.version > afterVersion);
      if (game?.phase === 'FINISHED') return true;
      if (frames.length < events.length) throw damagedFrom((game?.version ?? 0) + 1);
      return false;
    }
    try {
      while (!signal.aborted) {
        const { count } = news;
        if (yield* catchUp()) return;
        caughtUp();
        if (count === news.count) await news.wait(signal);
      }
    } finally {
      stop();
      caughtUp();
    }
  }
}
