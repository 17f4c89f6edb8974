import { Command, CommandHandler } from '@nestjs/cqrs';
import { decide, hasBegun } from '@rollbook/game';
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

/** Ends a pairing's game that has not begun, with no result. False if it has. Safe to repeat. */
export class CallOff extends Command<boolean> {
  constructor(readonly gameId: string) {
    super();
  }
}

@CommandHandler(CallOff)
export class CallOffHandler {
  constructor(private readonly games: Games) {}

  async execute({ gameId }: CallOff): Promise<boolean> {
    const { state } = await this.games.change(gameId, ({ game }, circumstances) => {
      const decision = hasBegun(game) ? null : decide(game, { type: 'abandon' }, circumstances);
      return decision?.kind === 'accepted'
        ? { ...decision, ending: { calledOff: true as const } }
        : { events: [] };
    });
    return state.game.phase === 'FINISHED' && !hasBegun(state.game);
  }
}
