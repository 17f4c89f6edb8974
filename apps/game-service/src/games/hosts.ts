import { Injectable } from '@nestjs/common';
import { Query, QueryBus } from '@nestjs/cqrs';
import { actorIn, beyondRole, type Actor, type Forbidden, type Game } from '@rollbook/game';
import { DomainError } from '../platform/index.js';
import type { StoredGame } from './game-stream.js';

/** Whether a player is an organiser of a club now, and it is open. The feature that keeps the clubs answers it. */
export class Organises extends Query<boolean> {
  constructor(
    readonly clubId: string,
    readonly playerId: string,
  ) {
    super();
  }
}

/** The host who let a player keep this game's score, or null. The feature that keeps the scorers answers it. */
export class ScoresFor extends Query<string | null> {
  constructor(
    readonly game: StoredGame,
    readonly playerId: string,
  ) {
    super();
  }
}

export interface GameActor extends Actor {
  /** The host in whose name they act: themselves, or the one who handed them the sheet. Null for anyone else. */
  readonly inNameOf: string | null;
}

export function permitted<Command extends object>(command: Command | Forbidden): Command {
  if ('forbidden' in command) throw new DomainError('FORBIDDEN', command.forbidden);
  return command;
}

/** Says who runs a game, and who scores it. It is asked as each command arrives, so it follows the club as it is now. */
@Injectable()
export class Hosts {
  constructor(private readonly queries: QueryBus) {}

  async actorIn(stored: StoredGame, playerId: string | null): Promise<GameActor> {
    if (playerId === null) return { playerId, host: false, inNameOf: null };
    if (await this.isHost(stored, playerId)) return { playerId, host: true, inNameOf: playerId };
    const inNameOf = stored.game.sheet && (await this.queries.execute(new ScoresFor(stored, playerId)));
    return { playerId, host: false, scorer: inNameOf !== null, inNameOf };
  }

  /** Resolves to the host in whose name the player acts. By default only a host may. */
  async require(
    stored: StoredGame,
    playerId: string,
    may: (game: Game, actor: Actor) => boolean = (_, { host }) => host,
  ): Promise<string> {
    const actor = await this.actorIn(stored, playerId);
    if (!may(stored.game, actor)) permitted(beyondRole(actor));
    return actor.inNameOf!;
  }

  private async isHost({ game, seating: { clubId } }: StoredGame, playerId: string): Promise<boolean> {
    return clubId === null
      ? actorIn(game, playerId).host
      : this.queries.execute(new Organises(clubId, playerId));
  }
}
