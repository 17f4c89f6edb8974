import { randomUUID } from 'node:crypto';
import type { ResultOf } from '@rollbook/client';
import type { ApiPosition, Move } from '@rollbook/game';
import type { Rules } from '@rollbook/rules';
import type { BotModule } from './bot-module.js';
import { hasCode, type Connection } from './connection.js';
import { BANK, GAME, ROLL, SET_ASIDE, type BotGame } from './operations.js';

const isOnTurn = ({ mySeats, position: { turn } }: BotGame): boolean =>
  turn !== null && mySeats.includes(turn.seat);

function send(connection: Connection, { id, position }: BotGame, move: Move): Promise<ResultOf<typeof ROLL>> {
  // With these, a move that is sent twice is made once, and only in the position that it was chosen for.
  const input = { gameId: id, expectedVersion: position.version, commandId: randomUUID() };
  if (move.type === 'roll')
    return connection.ask(ROLL, { input: { ...input, piggyback: move.piggyback, entropy: randomUUID() } });
  if (move.type !== 'setAside') return connection.ask(BANK, { input });
  const { dice, sunAs, flash } = move;
  return connection.ask(SET_ASIDE, { input: { ...input, dice: [...dice], sunAs, flash } });
}

/** Moves for as long as the bot is on turn. Resolves to the game as it then stands. */
export async function takeTurn(connection: Connection, bot: BotModule, id: string): Promise<BotGame | null> {
  let { game } = await connection.ask(GAME, { id });
  while (game && isOnTurn(game)) {
    const { preset, rules, position } = game;
    const question = {
      where: connection.linkTo(id),
      context: { preset, rules: rules as Rules },
      position: () => structuredClone(position) as ApiPosition,
    };
    const move = await bot.choose(question);
    try {
      const { result } = await send(connection, game, move);
      if (result.refusal) throw bot.illegal(question, move, result.refusal);
      game = result.game;
    } catch (error) {
      if (hasCode(error, 'BAD_USER_INPUT'))
        throw bot.illegal(question, move, { rule: null, message: error.message });
      // The game has moved on, as when a clock runs out.
      if (!hasCode(error, 'CONFLICT')) throw error;
      ({ game } = await connection.ask(GAME, { id }));
    }
  }
  return game;
}
