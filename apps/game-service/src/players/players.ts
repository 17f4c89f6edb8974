import { hash, randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { text } from '@rollbook/messages';
import { Clock, DomainError, isId, Repository, stamped, type Identity } from '../platform/index.js';
import { playerStream, type Device, type Player, type PlayerEvent } from './player-stream.js';

/** A token names its player, so checking one needs only that player's stream. */
export const newToken = (playerId: string, secret = randomBytes(32).toString('hex')): string =>
  `${playerId}.${secret}`;

/** Tokens are 256 random bits, so a fast unsalted hash is enough. */
export const hashOf = (token: string): string => hash('sha256', token);

export const deviceWith = ({ devices }: Player, tokenHash: string): Device | undefined =>
  devices.find((device) => device.tokenHash === tokenHash);

/** Every read confirms the cache, so a token works, or stops working, at once on every node. */
@Injectable()
export class Players {
  constructor(
    private readonly repository: Repository,
    private readonly clock: Clock,
  ) {}

  async find(id: string): Promise<Player | null> {
    return isId(id) ? (await this.repository.load(playerStream(id))).state : null;
  }

  /** Only while any `tokenHash` given is still the player's: of two racing replacements, the loser would get a dead one. */
  async change(
    { id, tokenHash }: Pick<Identity, 'id'> & Partial<Identity>,
    decide: (player: Player) => PlayerEvent[],
  ): Promise<Player> {
    const notFound = (): DomainError =>
      new DomainError('NOT_FOUND', text('There is no player with this id.'));
    if (!isId(id)) throw notFound();
    const { state } = await this.repository.change(playerStream(id), (player) => {
      if (!player) throw notFound();
      if (tokenHash !== undefined && !deviceWith(player, tokenHash))
        throw new DomainError('UNAUTHENTICATED', text('This token has just been replaced.'));
      const events = decide(player);
      if (player.erased && events.length > 0)
        throw new DomainError('CONFLICT', text('This player has been erased.'));
      return stamped(events, this.clock.now());
    });
    return state!;
  }

  async create(id: string, event: PlayerEvent): Promise<Player> {
    return (await this.repository.change(playerStream(id), () => stamped([event], this.clock.now()))).state!;
  }
}
