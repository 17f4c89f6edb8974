import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DomainError, isId, Repository, type Identity } from '../platform/index.js';
import { playerStream, type Player, type PlayerEvent } from './player-stream.js';

/** A token names its player, so checking one needs only that player's stream. */
export const newToken = (playerId: string, secret = randomBytes(32).toString('hex')): string =>
  `${playerId}.${secret}`;

/** Tokens are 256 random bits, so a fast unsalted hash is enough. */
export const hashOf = (token: string): string => hash('sha256', token);

/** Every read confirms the cache, so a token works, or stops working, at once on every node. */
@Injectable()
export class Players {
  constructor(private readonly repository: Repository) {}

  async find(id: string): Promise<Player | null> {
    return isId(id) ? (await this.repository.load(playerStream(id))).state : null;
  }

  /** Only while the player's token is still `tokenHash`: of two racing replacements, the loser would get a dead one. */
  async change(
    { id, tokenHash }: Pick<Identity, 'id'> & Partial<Identity>,
    decide: (player: Player | null) => PlayerEvent[],
  ): Promise<Player> {
    const { state } = await this.repository.change(playerStream(id), (player) => {
      if (player?.tokenHash !== tokenHash)
        throw new DomainError('UNAUTHENTICATED', 'This token has just been replaced.');
      return {
        events: decide(player).map((event) => ({ ...event, at: new Date().toISOString(), meta: {} })),
      };
    });
    return state!;
  }
}
