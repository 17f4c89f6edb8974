import { Command, CommandHandler } from '@nestjs/cqrs';
import { decide, keepsScore, seatsOf, type Command as GameCommand, type Game } from '@rollbook/game';
import { DomainError } from '../platform/index.js';
import { Games } from './games.js';

/** By the operator: with no winner, and with the seed revealed. */
export class EndByOperator extends Command<void> {
  constructor(
    readonly gameId: string,
    readonly reason: string,
  ) {
    super();
  }
}

@CommandHandler(EndByOperator)
export class EndByOperatorHandler {
  constructor(private readonly games: Games) {}

  async execute({ gameId, reason }: EndByOperator): Promise<void> {
    await this.games.change(gameId, ({ game, seating, departed }, circumstances) => {
      const decision = decide(game, { type: 'endByOperator' }, circumstances);
      if (decision.kind !== 'accepted') throw new DomainError('CONFLICT', 'This game is over already.');
      const people = [
        game.setup.creator,
        ...game.seats.map(({ playerId }) => playerId),
        ...departed,
        ...seating.members,
      ];
      return { ...decision, ending: { reason, about: [...new Set(people.filter((id) => id !== null))] } };
    });
  }
}

/** Takes a player, or one of their seats, out of an unfinished game, so that nobody waits for them. */
export class Withdraw extends Command<void> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
    readonly seat?: number,
  ) {
    super();
  }
}

function wayOut(game: Game, { playerId, seat: chosen }: Withdraw): GameCommand | null {
  if (chosen !== undefined) return { type: 'resign', seat: chosen };
  if (game.phase !== 'PLAYING') return { type: 'leave', playerId };
  const alone = game.seats.every((seat) => seat.out || seat.playerId === playerId);
  // Resigning everyone on a score sheet would crown whoever was left.
  if (alone && keepsScore(game, playerId)) return { type: 'endGame', seat: game.turn.seat };
  const seat = seatsOf(game, playerId).find((each) => !game.seats[each]!.out);
  return seat === undefined ? null : { type: 'resign', seat };
}

@CommandHandler(Withdraw)
export class WithdrawHandler {
  constructor(private readonly games: Games) {}

  async execute(command: Withdraw): Promise<void> {
    const { events } = await this.games.change(command.gameId, ({ game }, circumstances) => {
      const next = wayOut(game, command);
      const decision = next && decide(game, next, circumstances);
      return decision?.kind === 'accepted' ? decision : { events: [] };
    });
    if (events.length > 0) await this.execute(command);
  }
}
