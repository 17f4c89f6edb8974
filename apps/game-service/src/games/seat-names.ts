import type { Game } from '@rollbook/game';
import type { Player } from '../players/offline.js';

/** Today's names for the seats of one game. Each player is looked up once, and only if a name is asked for. */
export class SeatNames {
  private readonly found = new Map<string, Promise<string | null>>();

  constructor(
    private readonly given: readonly (string | null)[],
    private readonly findPlayer: (id: string) => Promise<Player | null>,
  ) {}

  /** Null while the seat is open. */
  of(game: Game, seat: number): string | null | Promise<string | null> {
    const { kind, playerId } = game.seats[seat]!;
    const given = this.given[seat] ?? (kind === 'BOT' ? 'Computer' : null);
    if (given !== null || playerId === null) return given;
    const name = this.found.get(playerId) ?? this.findPlayer(playerId).then((player) => player?.name ?? null);
    this.found.set(playerId, name);
    return name;
  }

  all(game: Game): Promise<(string | null)[]> {
    return Promise.all(game.seats.map(async (_, seat) => this.of(game, seat)));
  }
}
