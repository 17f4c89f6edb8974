import { Injectable } from '@nestjs/common';
import {
  apiObjection,
  diceSourceOf,
  heldSeats,
  isTakenOff,
  keepsScore,
  positionOf,
  type Actor,
  type ApiObjection,
  type DiceSource,
  type Game,
  type Position,
  type Practice,
  type SeatState,
  type Setup,
  type Turn,
} from '@rollbook/game';
import { streams } from '@rollbook/read-models';
import type { HouseRules, Rules } from '@rollbook/rules';
import { Repository, type ApiContext } from '../platform/index.js';
import { finishedAt, type FoundGame, type StoredGame } from './game-stream.js';
import { Games } from './games.js';
import { Hosts } from './hosts.js';
import { SeatNames } from './seat-names.js';

// These are read by GraphQL's default resolver, which calls a method only if its field is asked for.

type NamedSeat = SeatState & { name(): ReturnType<SeatNames['of']> };
type TurnView = Omit<Turn, 'bankObjection'> & { bankObjection(): ApiObjection | null };
export type PositionView = Omit<Position, 'seats' | 'turn'> & {
  readonly seats: readonly NamedSeat[];
  readonly turn: TurnView | null;
};

export function positionView(game: Game, names: SeatNames): PositionView {
  const { turn, ...position } = positionOf(game);
  return {
    ...position,
    turn: turn && { ...turn, bankObjection: () => turn.bankObjection && apiObjection(turn.bankObjection) },
    seats: game.seats.map((seat, index) => ({ name: () => names.of(game, index), ...seat })),
  };
}

export class GameView {
  constructor(
    readonly found: FoundGame,
    readonly names: SeatNames,
    private readonly hosts: Hosts,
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
  dice = (): DiceSource | 'DEVICE' => (this.setup.deviceDice ? 'DEVICE' : diceSourceOf(this.setup));
  commitment = (): string | null => this.stored.game.seed.commitment;
  listed = (): boolean => this.stored.listed;
  rated = (): boolean => this.setup.rated ?? false;
  stated = (): boolean => this.setup.stated ?? false;
  coach = (): boolean => this.setup.coach ?? false;
  origin = (): Practice['from'] | null => this.setup.practice?.from ?? null;
  moveSeconds = (): number | null => this.setup.moveSeconds;
  creatorId = (): string => this.setup.creator;
  createdAt = (): string => this.stored.game.createdAt;
  finishedAt = (): string | null => finishedAt(this.stored);
  endReason = (): string | null => (this.stored.game.phase === 'FINISHED' ? this.stored.game.reason : null);
  position = (): PositionView => positionView(this.stored.game, this.names);

  seatsTakenOff(): number[] {
    const { game } = this.stored;
    return [...game.seats.keys()].filter((seat) => isTakenOff(game, seat));
  }

  async mySeats(_: unknown, context: ApiContext): Promise<number[]> {
    return heldSeats(this.stored.game, await this.actor(context));
  }

  async hostedByMe(_: unknown, context: ApiContext): Promise<boolean> {
    return (await this.actor(context)).host;
  }

  async keptByMe(_: unknown, context: ApiContext): Promise<boolean> {
    return keepsScore(this.stored.game, await this.actor(context));
  }

  private async actor({ auth }: ApiContext): Promise<Actor> {
    return this.hosts.actorIn(this.stored, (await auth.optional())?.id ?? null);
  }

  private get setup(): Setup {
    return this.stored.game.setup;
  }
}

/** The streams that a game's entry in a list is made from. */
const streamsShown = ({ id, game, fixture }: StoredGame): string[] => [
  ...[streams.game(id), streams.names(id), streams.player(game.setup.creator)],
  ...game.seats.flatMap(({ playerId }) => (playerId === null ? [] : streams.player(playerId))),
  ...(fixture ? [streams.tournament(fixture.tournamentId)] : []),
];

export interface GamePage {
  nodes(args: unknown, context: ApiContext): Promise<GameView[]>;
  readonly endCursor: string | null;
  readonly hasNextPage: boolean;
}

@Injectable()
export class Views {
  constructor(
    private readonly repository: Repository,
    private readonly games: Games,
    private readonly hosts: Hosts,
  ) {}

  /** A page of the `first` of these games. One more id means that another page follows. */
  page(ids: readonly string[], first: number): GamePage {
    const page = ids.slice(0, first);
    return {
      nodes: async (_, { dependOn }) => {
        const games = await Promise.all(page.map((id) => this.games.find(id)));
        // A game whose first event is damaged or gone has nothing to list, and must not fail the page.
        const views = games.flatMap((game) => (game?.stored ? this.found(game) : []));
        dependOn?.(views.flatMap(({ stored }) => streamsShown(stored)));
        return views;
      },
      // A game that the caller has been shown. Its place in the whole list would count the unlisted ones.
      endCursor: page.at(-1) ?? null,
      hasNextPage: ids.length > first,
    };
  }

  game(stored: StoredGame): GameView {
    return this.found({ id: stored.id, stored, fault: null });
  }

  found(found: FoundGame): GameView {
    return new GameView(
      found,
      new SeatNames(found.id, found.stored?.seating.names ?? [], this.repository.read, found.stored?.listed),
      this.hosts,
    );
  }
}
