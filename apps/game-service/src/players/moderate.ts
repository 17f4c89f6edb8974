import { Command, CommandHandler } from '@nestjs/cqrs';
import { later } from '@rollbook/game';
import { msg } from '@rollbook/messages';
import { DomainError } from '../platform/index.js';
import type { Player } from './player-stream.js';
import { Players } from './players.js';

export type Moderation =
  { readonly type: 'rename'; readonly name: string } | { readonly type: 'ban' | 'unban' };

/** What the operator does to a player. Resolves to false if it changes nothing. */
export class Moderate extends Command<boolean> {
  constructor(
    readonly playerId: string,
    readonly action: Moderation,
    readonly reason: string,
  ) {
    super();
  }
}

const NAME_HELD_MS = 30 * 24 * 60 * 60 * 1000;

/** Any name is held, since one letter changed would get round a ban on the old one. */
export function requireFreeName({ nameTaken }: Player, now: string): void {
  const until = nameTaken && later(nameTaken.at, NAME_HELD_MS);
  if (until && now < until)
    throw new DomainError(
      'FORBIDDEN',
      msg("This server's operator has changed your name. You can choose another after {time} UTC.", {
        time: until.slice(0, 16).replace('T', ' '),
      }),
    );
}

const isSo = ({ name, banned }: Player, action: Moderation): boolean =>
  action.type === 'rename' ? name === action.name : banned === (action.type === 'ban');

@CommandHandler(Moderate)
export class ModerateHandler {
  constructor(private readonly players: Players) {}

  async execute({ playerId, action, reason }: Moderate): Promise<boolean> {
    let changes = false;
    await this.players.change({ id: playerId }, (player) => {
      if (!(changes = !isSo(player, action))) return [];
      if (action.type === 'rename') return [{ type: 'PlayerRenamed', data: { name: action.name, reason } }];
      return [{ type: action.type === 'ban' ? 'PlayerBanned' : 'PlayerUnbanned', data: { reason } }];
    });
    return changes;
  }
}
