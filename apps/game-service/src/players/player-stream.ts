import { isUnreadable } from '@rollbook/event-store';
import { streams } from '@rollbook/read-models';
import type { Stream } from '../platform/offline.js';

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly tokenHash: string;
  /** Never shown. It makes the id of a game repeatable from a commandId, yet unguessable. */
  readonly salt: string;
}

export type PlayerEvent =
  | { type: 'PlayerSignedUp'; data: Pick<Player, 'name' | 'tokenHash' | 'salt'> }
  | { type: 'PlayerRenamed'; data: Pick<Player, 'name'> }
  | { type: 'TokenReplaced'; data: Pick<Player, 'tokenHash'> };

/** Each of a player's events sets some of their fields. */
export const playerStream = (id: string): Stream<Player | null> => ({
  name: streams.player(id),
  initial: null,
  evolve: (player, { data }) => ({
    ...(player ?? { id, name: '', tokenHash: '', salt: '' }),
    // A damaged event may have revoked the token.
    ...(isUnreadable(data) ? { tokenHash: '' } : data),
  }),
  weigh: () => 4,
});
