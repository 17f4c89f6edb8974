import { diceSourceOf, type Game } from '@rollbook/game';
import { shownName, streams, type SeatRenamed } from '@rollbook/read-models';
import type { ReadState, Stream } from '../platform/offline.js';
import { playerStream, type Player } from '../players/offline.js';

/** By seat. */
export type Renamings = Readonly<Partial<Record<number, SeatRenamed>>>;

/** Beside the game's stream, so that a new name changes no version, and can be given after the end. */
export const renamingStream = (gameId: string): Stream<Renamings> => ({
  name: streams.names(gameId),
  initial: {},
  evolve: (renamings, { data }) =>
    typeof data.name === 'string'
      ? { ...renamings, [Number(data.seat)]: data as unknown as SeatRenamed }
      : renamings,
  weigh: (renamings) => 2 + Object.keys(renamings).length,
});

/** Today's names for the seats of one game. Each stream is read once, and only if a name is asked for. */
export class SeatNames {
  private readonly players = new Map<string, Promise<Player | null>>();
  private readonly known = new Map<string, string | null>();
  private renamings?: Promise<Renamings>;

  constructor(
    private readonly gameId: string,
    private readonly given: readonly (string | null)[],
    private readonly read: ReadState,
  ) {}

  /** Null while the seat is open. Once it is known it comes with no promise, which GraphQL answers much sooner. */
  of(game: Game, seat: number): string | null | Promise<string | null> {
    const key = `${seat} ${game.seats[seat]!.playerId}`;
    const known = this.known.get(key);
    if (known !== undefined) return known;
    return this.lookUp(game, seat).then((name) => (this.known.set(key, name), name));
  }

  all(game: Game): Promise<(string | null)[]> {
    return Promise.all(game.seats.map(async (_, seat) => this.of(game, seat)));
  }

  private async lookUp({ seats, setup }: Game, seat: number): Promise<string | null> {
    const { kind, playerId } = seats[seat]!;
    const renamings =
      diceSourceOf(setup) === 'TABLE'
        ? await (this.renamings ??= this.read(renamingStream(this.gameId)))
        : {};
    const given = renamings[seat]?.name ?? this.given[seat] ?? (kind === 'BOT' ? 'Computer' : null);
    if (given !== null) return shownName(given);
    if (playerId === null) return null;
    if (!this.players.has(playerId)) this.players.set(playerId, this.read(playerStream(playerId)));
    return (await this.players.get(playerId))?.name ?? null;
  }
}
