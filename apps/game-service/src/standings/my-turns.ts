import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Notifier, type LogEvent } from '@rollbook/event-store';
import type { Game } from '@rollbook/game';
import { gameIdOf, GAMES, gamesWaitingFor } from '@rollbook/read-models';
import { LRUCache } from 'lru-cache';
import { Games, metaOf, type StoredGame } from '../games/index.js';
import { LogFeed, Projections, retryThroughOutage } from '../platform/index.js';

/** The games that one subscriber has yet to hear of. A map, so a slow reader costs no more than their games. */
class Inbox extends Notifier {
  /** With the version that handed over the turn; 0 for a game that was waiting at the start. */
  readonly games = new Map<string, number>();
}

function waitsFor(game: Game): string | null {
  return game.phase === 'PLAYING' ? game.seats[game.turn.seat]!.playerId : null;
}

@Injectable()
export class MyTurns implements OnModuleInit {
  private readonly inboxes = new Map<string, Set<Inbox>>();

  constructor(
    private readonly games: Games,
    private readonly feed: LogFeed,
    private readonly projections: Projections,
  ) {}

  onModuleInit(): void {
    this.feed.listen((event) => this.hear(event));
  }

  /** Yields a game once for each turn that comes to the player, for as long as `authenticate` succeeds. */
  async *follow(
    playerId: string,
    authenticate: () => Promise<unknown>,
    signal: AbortSignal,
  ): AsyncGenerator<StoredGame, void> {
    const inbox = new Inbox();
    const inboxes = this.inboxes.get(playerId) ?? new Set();
    this.inboxes.set(playerId, inboxes.add(inbox));
    const told = new LRUCache<string, number>({ maxSize: 1000, sizeCalculation: () => 1 });
    try {
      for (const id of await this.projections.query(GAMES, (db) => gamesWaitingFor(db, playerId)))
        inbox.games.set(id, 0);
      while (!signal.aborted) {
        for (const [id, version] of inbox.games) {
          inbox.games.delete(id);
          if (version <= (told.get(id) ?? -1)) continue;
          const found = await retryThroughOutage(
            () => authenticate().then(() => this.games.find(id)),
            signal,
          );
          if (!found?.stored || found.fault) continue;
          const { stored } = found;
          const { game } = stored;
          if (waitsFor(game) !== playerId) continue;
          told.set(id, game.version);
          yield stored;
        }
        await inbox.wait(signal);
      }
    } finally {
      inboxes.delete(inbox);
      if (inboxes.size === 0) this.inboxes.delete(playerId);
    }
  }

  private hear(event: LogEvent): void {
    const gameId = gameIdOf(event.stream);
    const playerId = gameId && metaOf(event).turnOf;
    for (const inbox of (playerId && this.inboxes.get(playerId)) || []) {
      inbox.games.set(gameId!, event.version);
      inbox.notify();
    }
  }
}
