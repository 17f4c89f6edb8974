import { Injectable } from '@nestjs/common';
import {
  diceSourceOf,
  positionOf,
  seatsOf,
  type DiceSource,
  type Game,
  type Position,
  type SeatState,
  type Setup,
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

  preset = (): string => this.setup.preset;
  rules = (): Rules => this.setup.rules;
  houseRules = (): HouseRules | null => this.setup.houseRules;
  dice = (): DiceSource => diceSourceOf(this.setup);
  commitment = (): string | null => this.setup.commitment;
  listed = (): boolean => this.setup.listed;
  moveSeconds = (): number | null => this.setup.moveSeconds;
  creatorId = (): string => this.setup.creator;
  createdAt = (): string => this.stored.game.createdAt;
  position = (): PositionView => positionView(this.stored.game, this.names);

  async mySeats(_: unknown, { caller }: ApiContext): Promise<number[]> {
    return seatsOf(this.stored.game, (await caller.optional())?.id ?? null);
  }

  private get setup(): Setup {
    return this.stored.game.setup;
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
