import { diceSourceOf, type SeatSetup, type Setup } from '@rollbook/game';
import { amended, NO_AMENDMENTS, shownName, streams, type Amendments } from '@rollbook/read-models';
import type { ReadState, Stream } from '../platform/offline.js';
import { playerStream, type Player } from '../players/offline.js';

/** Beside the game's stream, so that a new name changes no version, and can be given after the end. */
export const amendmentStream = (gameId: string): Stream<Amendments> => ({
  name: streams.names(gameId),
  initial: NO_AMENDMENTS,
  evolve: (was, event) => amended(was, event, (renamed) => renamed),
  weigh: ({ seats }) => 2 + Object.keys(seats).length,
});

/** As much of a game as its names depend on. */
interface Seated {
  readonly setup: Pick<Setup, 'creator' | 'commitment'>;
  readonly seats: readonly Pick<SeatSetup, 'kind' | 'playerId'>[];
}

/** Today's names for the seats of one game. Each stream is read once, and only if a name is asked for. */
export class SeatNames {
  private readonly players = new Map<string, Promise<Player | null>>();
  private readonly known = new Map<string, string | null>();
  private amended?: Promise<Amendments>;

  constructor(
    private readonly gameId: string,
    private readonly given: readonly (string | null)[],
    private readonly read: ReadState,
    /** In a game that the public can find, the names that a banned player has or gave are not shown. */
    private readonly listed = false,
  ) {}

  /** Null while the seat is open. Once it is known it comes with no promise, which GraphQL answers much sooner. */
  of(game: Seated, seat: number): string | null | Promise<string | null> {
    const key = `${seat} ${game.seats[seat]!.playerId}`;
    const known = this.known.get(key);
    if (known !== undefined) return known;
    return this.lookUp(game, seat).then((name) => (this.known.set(key, name), name));
  }

  all(game: Seated): Promise<(string | null)[]> {
    return Promise.all(game.seats.map(async (_, seat) => this.of(game, seat)));
  }

  amendments(): Promise<Amendments> {
    return (this.amended ??= this.read(amendmentStream(this.gameId)));
  }

  private async lookUp({ seats, setup }: Seated, seat: number): Promise<string | null> {
    const { kind, playerId } = seats[seat]!;
    const renamed = diceSourceOf(setup) === 'TABLE' ? (await this.amendments()).seats[seat] : undefined;
    const given = renamed?.name ?? this.given[seat] ?? null;
    const withheld = given !== null && this.listed && (await this.player(setup.creator))?.banned;
    if (given !== null && !withheld) return shownName(given);
    if (kind === 'BOT') return 'Computer';
    if (withheld) return `Seat ${seat + 1}`;
    const player = playerId === null ? null : await this.player(playerId);
    return player?.banned && this.listed ? `Seat ${seat + 1}` : (player?.name ?? null);
  }

  private player(id: string): Promise<Player | null> {
    return this.players.get(id) ?? this.players.set(id, this.read(playerStream(id))).get(id)!;
  }
}
