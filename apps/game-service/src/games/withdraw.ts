import { Command, CommandBus, CommandHandler } from '@nestjs/cqrs';
import { challenged, decide, heldSeats, keepsScore, type Command as GameCommand } from '@rollbook/game';
import { DomainError } from '../platform/index.js';
import type { StoredGame } from './game-stream.js';
import { Games } from './games.js';
import { SeatWithoutGone } from './steer-pairing.js';

/** Takes a player, or one seat, out of an unfinished game or a challenge, so that nobody waits for them. */
export class Withdraw extends Command<void> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
    readonly seat?: number,
  ) {
    super();
  }
}

function wayOut({ game, seating }: StoredGame, { playerId, seat: chosen }: Withdraw): GameCommand | null {
  if (chosen !== undefined) return { type: 'resign', seat: chosen };
  if (challenged(game).includes(playerId)) return { type: 'decline', playerId };
  // A club's game goes on under its other organisers.
  const actor = { playerId, host: seating.clubId === null && playerId === game.setup.creator };
  const held = heldSeats(game, actor);
  if (game.phase !== 'PLAYING') return actor.host || held.length > 0 ? { type: 'leave', playerId } : null;
  const alone = game.seats.every(({ out }, seat) => out || held.includes(seat));
  if (alone && keepsScore(game, actor)) return { type: 'endGame', seat: game.turn.seat };
  const seat = held.find((each) => !game.seats[each]!.out);
  return seat === undefined ? null : { type: 'resign', seat };
}

@CommandHandler(Withdraw)
export class WithdrawHandler {
  constructor(
    private readonly games: Games,
    private readonly commands: CommandBus,
  ) {}

  async execute(command: Withdraw): Promise<void> {
    const { fixture } = await this.games.known(command.gameId);
    // Or a forfeit here could make the round count as begun.
    if (fixture && command.seat === undefined)
      await this.commands.execute(new SeatWithoutGone(fixture.tournamentId)).catch((error: unknown) => {
        // A damaged tournament must not keep them in its game.
        if (!(error instanceof DomainError)) throw error;
      });
    const { events } = await this.games.change(command.gameId, (stored, circumstances) => {
      const next = wayOut(stored, command);
      const decision = next && decide(stored.game, next, circumstances);
      return decision?.kind === 'accepted' ? decision : { events: [] };
    });
    if (events.length > 0) await this.execute(command);
  }
}
