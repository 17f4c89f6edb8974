import { Command, CommandHandler, Query } from '@nestjs/cqrs';
import { decide, type Command as GameCommand } from '@rollbook/game';
import type { Fixture } from './game-stream.js';
import { Games } from './games.js';

/** Calls time on a pairing's game, or takes the call back. Nothing happens if that is so already, or the game is over. */
export class CallTime extends Command<void> {
  constructor(
    readonly gameId: string,
    readonly called: boolean,
  ) {
    super();
  }
}

/** Brings back a seat that resigned, if the rules still allow it. */
export class ReturnSeat extends Command<void> {
  constructor(
    readonly gameId: string,
    readonly seat: number,
  ) {
    super();
  }
}

/** Whether whoever has this seat has withdrawn from the tournament. The feature that keeps them handles it. */
export class HasWithdrawn extends Query<boolean> {
  constructor(
    readonly fixture: Fixture,
    readonly seat: number,
  ) {
    super();
  }
}

/** Has a tournament seat its round again without whoever is gone, if it would. The feature that keeps them handles it. */
export class SeatWithoutGone extends Command<void> {
  constructor(readonly tournamentId: string) {
    super();
  }
}

async function ifAllowed(games: Games, gameId: string, command: GameCommand): Promise<void> {
  await games.change(gameId, ({ game }, circumstances) => {
    const decision = decide(game, command, circumstances);
    return decision.kind === 'accepted' ? decision : { events: [] };
  });
}

@CommandHandler(CallTime)
export class CallTimeHandler {
  constructor(private readonly games: Games) {}

  execute({ gameId, called }: CallTime): Promise<void> {
    return ifAllowed(this.games, gameId, { type: 'callTime', called });
  }
}

@CommandHandler(ReturnSeat)
export class ReturnSeatHandler {
  constructor(private readonly games: Games) {}

  execute({ gameId, seat }: ReturnSeat): Promise<void> {
    return ifAllowed(this.games, gameId, { type: 'returnSeat', seat });
  }
}
