import { Injectable } from '@nestjs/common';
import { Command, CommandBus, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { diceSourceOf, seatsOf, type GameEvent } from '@rollbook/game';
import { seatingIn } from '@rollbook/read-models';
import { storedRules } from '@rollbook/rules';
import { DomainError, repeatableId } from '../../platform/index.js';
import { Players } from '../../players/index.js';
import type { StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { ChangeLobby } from './change-lobby.js';
import type { GameChoices } from './game-choices.js';
import { OpenGames } from './open-games.js';
import { Setups } from './setups.js';

/** How often a rematch can be offered anew, once the one before has been declined or called off. */
const MAX_OFFERS = 5;

/** A rematch's id follows from its game's, so however many ask at once, one append makes it. */
@Injectable()
export class Rematches {
  constructor(
    private readonly games: Games,
    private readonly players: Players,
  ) {}

  /** The rematch that stands, or else the id for a new one. Null once too many have been called off. */
  async of({ id: gameId, game }: StoredGame): Promise<{ id: string; stored: StoredGame | null } | null> {
    const salt = (await this.players.find(game.setup.creator))?.salt;
    for (let offer = 0; offer < MAX_OFFERS; offer++) {
      const id = repeatableId(`rematch ${salt}`, `${gameId} ${offer}`);
      const stored = (await this.games.find(id))?.stored ?? null;
      if (stored?.game.phase !== 'FINISHED' || stored.game.starter !== null) return { id, stored };
    }
    return null;
  }
}

export class FindRematch extends Query<StoredGame | null> {
  constructor(readonly of: StoredGame) {
    super();
  }
}

@QueryHandler(FindRematch)
export class FindRematchHandler {
  constructor(private readonly rematches: Rematches) {}

  async execute({ of }: FindRematch): Promise<StoredGame | null> {
    return (await this.rematches.of(of))?.stored ?? null;
  }
}

export class Rematch extends Command<StoredGame> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
  ) {
    super();
  }
}

/** The same game for the same seats, with whoever asks first as its creator. */
function again({ game: { setup, seats }, seating }: StoredGame, creator: string): GameChoices {
  const keptFor = seats.map(({ playerId }) => (playerId === creator ? null : playerId));
  const { preset, houseRules, listed, moveSeconds, rated, coach } = setup;
  return {
    ...{
      preset,
      houseRules,
      listed,
      moveSeconds,
      rules: storedRules(setup.rules),
      dice: diceSourceOf(setup),
    },
    seats: seats.map(({ kind, level }, seat) => ({
      kind: kind === 'BOT' ? kind : keptFor[seat] ? 'OPEN' : 'LOCAL',
      level,
    })),
    // A name is erased with whoever gave it, so only they pass it on.
    names: seats.map(
      (_, seat) =>
        (creator === setup.creator && !keptFor[seat] && !seating.members[seat] && seating.names[seat]) ||
        null,
    ),
    ...(keptFor.some(Boolean) && { keptFor }),
    ...(rated && { rated }),
    ...(coach && { coach }),
  };
}

@CommandHandler(Rematch)
export class RematchHandler {
  constructor(
    private readonly games: Games,
    private readonly rematches: Rematches,
    private readonly setups: Setups,
    private readonly openGames: OpenGames,
    private readonly commands: CommandBus,
  ) {}

  async execute({ gameId, playerId }: Rematch): Promise<StoredGame> {
    const old = await this.games.get(gameId);
    if (seatsOf(old.game, playerId).length === 0)
      throw new DomainError('FORBIDDEN', 'You had no seat in this game.');
    if (old.game.phase !== 'FINISHED' || old.game.starter === null)
      throw new DomainError('CONFLICT', 'Only a game that was played and has ended can have a rematch.');
    const rematch = await this.rematches.of(old);
    if (!rematch)
      throw new DomainError('CONFLICT', `A rematch of this game has been called off ${MAX_OFFERS} times.`);
    const { id, stored } = rematch;
    const choices = again(old, playerId);
    if (!stored)
      await this.openGames.admit(playerId, (requireRoom) => {
        const decide = (): GameEvent[] => {
          requireRoom();
          return [
            {
              type: 'GameCreated',
              at: new Date().toISOString(),
              data: this.setups.of(id, playerId, choices),
            },
          ];
        };
        const own = old.seating.own.filter((seat) => choices.names[seat]);
        return this.games.create(
          id,
          decide,
          { ...seatingIn({}), names: choices.names, own },
          { key: 'create', request: '' },
        );
      });
    return this.commands.execute(new ChangeLobby(id, playerId, { type: 'join', playerId }));
  }
}
