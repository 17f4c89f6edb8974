import { Injectable } from '@nestjs/common';
import {
  diceSourceOf,
  positionOf,
  seatsOf,
  type DiceSource,
  type Game,
  type Position,
  type SeatState,
} from '@rollbook/game';
import type { HouseRules, Rules } from '@rollbook/rules';
import type { ApiContext } from '../platform/index.js';
import { Players } from '../players/index.js';
import type { FoundGame, StoredGame } from './game-stream.js';
import { SeatNames } from './seat-names.js';

// These are read by GraphQL's default resolver, which calls a method only if its field is asked for.

type NamedSeat = SeatState & { name(): ReturnType<SeatNames['of']> };
export type PositionView = Omit<Position, 'seats'> & { readonly seats: readonly NamedSeat[] };

export function positionView(game: Game, names: SeatNames): PositionView {
  return {
    ...positionOf(game),
    seats: game.seats.map((seat, index) => ({ name: () => names.of(game, index), ...seat })),
  };
}

export class GameView {
  constructor(
    readonly found: FoundGame,
    readonly names: SeatNames,
  ) {}

  /** Of a game whose first event cannot be read, only `id`, `audit` and `record` can be answered. */
  get stored(): StoredGame {
    if (!this.found.stored) throw this.found.fault!;
    return this.found.stored;
  }

  /** In events. */
  get length(): number {
    return this.found.stored?.game.version ?? 0;
  }

  get id(): string {
    return this.found.id;
  }

  get preset(): string {
    return this.stored.game.setup.preset;
  }

  get rules(): Rules {
    return this.stored.game.setup.rules;
  }

  get houseRules(): HouseRules | null {
    return this.stored.game.setup.houseRules;
  }

  get dice(): DiceSource {
    return diceSourceOf(this.stored.game.setup);
  }

  get commitment(): string | null {
    return this.stored.game.setup.commitment;
  }

  get listed(): boolean {
    return this.stored.game.setup.listed;
  }

  get moveSeconds(): number | null {
    return this.stored.game.setup.moveSeconds;
  }

  get createdAt(): string {
    return this.stored.game.createdAt;
  }

  get creatorId(): string {
    return this.stored.game.setup.creator;
  }

  position(): PositionView {
    return positionView(this.stored.game, this.names);
  }

  async mySeats(_: unknown, { caller }: ApiContext): Promise<number[]> {
    return seatsOf(this.stored.game, (await caller.optional())?.id ?? null);
  }
}

@Injectable()
export class Views {
  constructor(private readonly players: Players) {}

  game(stored: StoredGame): GameView {
    return this.found({ id: stored.id, stored, fault: null });
  }

  found(found: FoundGame): GameView {
    return new GameView(found, new SeatNames(found.stored?.names ?? [], (id) => this.players.find(id)));
  }
}
