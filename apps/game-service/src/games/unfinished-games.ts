import { setImmediate } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { pagesOfLog, type EventStore, type Position } from '@rollbook/event-store';
import { deadlineOf } from '@rollbook/game';
import {
  countOpenGames,
  gameIdOf,
  GAMES,
  overdueGames,
  ReadModels,
  unfinishedGamesWith,
} from '@rollbook/read-models';
import { DomainError, EVENT_STORE, keyedLock, LogFeed, Projections } from '../platform/index.js';
import { Games } from './games.js';

interface Summary {
  readonly deadline: string | null;
  /** Its creator, and those with a seat. */
  readonly players: readonly (string | null)[];
}

/** For a game that is over, or too damaged to be ended. */
const CLOSED: Summary = { deadline: null, players: [] };

/** The games that have changed since the projection halted at `from`, as they stood at `after`. */
interface Backlog {
  readonly from: Position | null;
  after: Position | null;
  readonly games: Map<string, Summary>;
}

/**
 * What clocks and limits need to know of unfinished games. Games are played on while their projection is halted,
 * so those that have changed since are read from the log.
 */
@Injectable()
export class UnfinishedGames {
  private backlog: Backlog | null = null;
  private readonly readers = keyedLock();

  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly readModels: ReadModels,
    private readonly projections: Projections,
    private readonly games: Games,
    feed: LogFeed,
  ) {
    feed.on('wentBack', () => (this.backlog = null));
  }

  /** Those whose deadline has come by `time`. If there are more than `enough`, some may be left out. */
  async overdue(time: string, enough: number): Promise<string[]> {
    // A halted projection goes on listing the games that have changed since.
    const limit = enough + (this.backlog?.games.size ?? 0);
    const listed = await this.readModels.query((db) => overdueGames(db, time, limit));
    return this.corrected(listed, ({ deadline }) => deadline !== null && deadline <= time);
  }

  /** How many a player has created or has a seat in. */
  async countOf(playerId: string): Promise<number> {
    try {
      return await this.projections.query(GAMES, (db) => countOpenGames(db, playerId));
    } catch (error) {
      if (!(error instanceof DomainError)) throw error;
      const listed = await this.readModels.query((db) => unfinishedGamesWith(db, playerId));
      return (await this.corrected(listed, ({ players }) => players.includes(playerId))).length;
    }
  }

  private async corrected(listed: string[], matches: (game: Summary) => boolean): Promise<string[]> {
    if (!this.readModels.projectorOf(GAMES).fault) {
      this.backlog = null;
      return listed;
    }
    const { games } = await this.readers.acquire(GAMES.name, () => this.readBacklog());
    const ids = listed.filter((id) => !games.has(id));
    for (const [id, game] of games) if (matches(game)) ids.push(id);
    return ids;
  }

  private async readBacklog(): Promise<Backlog> {
    const from = await this.readModels.projectorOf(GAMES).reached();
    if (this.backlog?.from !== from) this.backlog = { from, after: from, games: new Map() };
    const { backlog } = this;
    const latestTypes = new Map<string, string>();
    let { after } = backlog;
    for await (const page of pagesOfLog(this.store, after)) {
      for (const { stream, type } of page) {
        const id = gameIdOf(stream);
        if (id !== null) latestTypes.set(id, type);
      }
      after = page.at(-1)!.position;
      // SQLite answers without touching the event loop.
      await setImmediate();
    }
    for (const [id, type] of latestTypes)
      backlog.games.set(id, type === 'GameEnded' ? CLOSED : await this.summaryOf(id));
    backlog.after = after;
    return backlog;
  }

  private async summaryOf(id: string): Promise<Summary> {
    const found = await this.games.find(id);
    if (!found?.stored || found.fault) return CLOSED;
    const { game } = found.stored;
    if (game.phase === 'FINISHED') return CLOSED;
    return {
      deadline: deadlineOf(game),
      players: [game.setup.creator, ...game.seats.map((seat) => seat.playerId)],
    };
  }
}
