import { Injectable } from '@nestjs/common';
import { Command, CommandBus, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import {
  beyondRole,
  diceSourceOf,
  heldSeats,
  keepsScore,
  runsTable,
  type Actor,
  type GameEvent,
} from '@rollbook/game';
import { msg, text } from '@rollbook/messages';
import { DomainError, repeatableId } from '../../platform/index.js';
import { Players } from '../../players/index.js';
import type { StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { Hosts, permitted } from '../hosts.js';
import { SeatPeople } from '../table/seat-people.js';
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

/** The same game for these of its seats. Whoever asks first is its creator, and the others are challenged. */
function again(
  { game: { setup, seats: all }, listed }: StoredGame,
  actor: Actor,
  kept: readonly number[],
): Omit<GameChoices, 'names'> {
  const seats = kept.map((seat) => all[seat]!);
  const keptFor = seats.map(({ kind, playerId }) =>
    playerId === actor.playerId || (kind === 'LOCAL' && actor.host) ? null : playerId,
  );
  const { preset, houseRules, moveSeconds, rated, coach } = setup;
  return {
    ...{ preset, houseRules, listed, moveSeconds },
    rules: setup.rules,
    dice: diceSourceOf(setup),
    seats: seats.map(({ kind, level }, seat) => ({
      kind: kind === 'BOT' ? kind : keptFor[seat] ? 'OPEN' : 'LOCAL',
      level,
    })),
    ...(keptFor.some(Boolean) && { keptFor }),
    ...(rated && { rated }),
    ...(coach && { coach }),
  };
}

@CommandHandler(Rematch)
export class RematchHandler {
  constructor(
    private readonly games: Games,
    private readonly hosts: Hosts,
    private readonly players: Players,
    private readonly rematches: Rematches,
    private readonly people: SeatPeople,
    private readonly setups: Setups,
    private readonly openGames: OpenGames,
    private readonly commands: CommandBus,
  ) {}

  async execute({ gameId, playerId }: Rematch): Promise<StoredGame> {
    const old = await this.games.get(gameId);
    const asker = await this.hosts.actorIn(old, playerId);
    if (asker.scorer && !runsTable(old.game, asker)) permitted(beyondRole(asker));
    // A scorer's next sheet is the host's, as this one was.
    const actor = asker.scorer ? { playerId: asker.inNameOf, host: true } : asker;
    if (heldSeats(old.game, actor).length === 0 && !keepsScore(old.game, actor))
      throw new DomainError('FORBIDDEN', text('You had no seat in this game.'));
    if (old.game.phase !== 'FINISHED' || old.game.starter === null)
      throw new DomainError(
        'CONFLICT',
        text('Only a game that was played and has ended can have a rematch.'),
      );
    const rematch = await this.rematches.of(old);
    if (!rematch)
      throw new DomainError(
        'CONFLICT',
        msg('A rematch of this game has been called off {count} times.', { count: MAX_OFFERS }),
      );
    const { id } = rematch;
    const stored = rematch.stored ?? (await this.create(id, old, actor));
    const invited = stored.game.setup.keptFor?.includes(playerId);
    return invited
      ? this.commands.execute(new ChangeLobby(id, playerId, { type: 'join', playerId }))
      : stored;
  }

  private async create(id: string, old: StoredGame, actor: Actor): Promise<StoredGame> {
    const creator = actor.playerId!;
    const { seats, seating } = await this.people.again(old, actor);
    const data = this.setups.of(id, creator, { ...again(old, actor, seats), names: seating.names });
    const invited = await Promise.all((data.keptFor ?? []).map((each) => this.players.find(each ?? '')));
    if (invited.some((player) => player?.erased || player?.banned))
      throw new DomainError(
        'CONFLICT',
        text('One of its players is no longer on this server, so there can be no rematch.'),
      );
    const carriesOn = keepsScore(old.game, actor) ? old : undefined;
    return this.openGames.admit(creator, (requireRoom) => {
      const decide = (at: string): GameEvent[] => {
        requireRoom();
        return [{ type: 'GameCreated', at, data }];
      };
      return this.games.create(
        id,
        decide,
        seating,
        { key: 'create', request: '' },
        { rematchOf: old.id, carriesOn },
      );
    });
  }
}
