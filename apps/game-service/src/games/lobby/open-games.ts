import { Injectable } from '@nestjs/common';
import { StoreUnavailableError } from '@rollbook/event-store';
import { countOpenGames, GAMES } from '@rollbook/read-models';
import { DomainError, KeyedQueue, LIMITS, overLimit, Projections } from '../../platform/index.js';

/** Bounds the unfinished games that a player has created or has a seat in. */
@Injectable()
export class OpenGames {
  private readonly players = new KeyedQueue();

  constructor(private readonly projections: Projections) {}

  /** `enter` calls `requireRoom` before it adds a game. One at a time, so that a burst cannot overshoot. */
  admit<T>(playerId: string, enter: (requireRoom: () => void) => Promise<T>): Promise<T> {
    return this.players.run(playerId, async () => {
      const count = await this.count(playerId);
      return enter(() => {
        if (count < LIMITS.openGames) return;
        const advice = 'Finish or resign one, or leave one that has not started.';
        throw overLimit('openGames', 'unfinished games for one player', advice);
      });
    });
  }

  private async count(playerId: string): Promise<number> {
    try {
      return await this.projections.query(GAMES, (db) => countOpenGames(db, playerId));
    } catch (error) {
      // Games can be played while the lists are down, and that matters more than this bound.
      if (error instanceof StoreUnavailableError || error instanceof DomainError) return 0;
      throw error;
    }
  }
}
