import { msg, text } from '@rollbook/messages';
import type { Cup, Decision, ServerCommand } from './commands.js';
import type { Draft } from './draft.js';
import { diceSourceOf } from './state.js';

const conflict = (message: string): Decision => ({ kind: 'conflict', message: msg(message) });

export function decideForServer(
  draft: Draft,
  command: Exclude<ServerCommand, { type: 'callTime' }>,
  cup: Cup,
): Decision {
  const { game } = draft;
  if (game.phase === 'FINISHED') return conflict('This game is over.');
  if (command.type === 'endByOperator') {
    draft.end(null, 'OPERATOR');
    return draft.accepted();
  }
  const { commitment, secretId, restoredAt } = command;
  if (diceSourceOf(game.setup) === 'TABLE') return conflict('A game with real dice has no seed.');
  if (restoredAt <= (game.seed.restoredAt ?? '')) return conflict('The seed is from after that restore.');
  const seed = cup.reveal();
  if (seed === null) return conflict('The old seed is lost, and its throws could never be checked.');
  draft.add('SeedReplaced', { seed, commitment, secretId, restoredAt });
  return draft.accepted();
}

/** The call itself never ends a game, since a turn may be under way at the table. So a slip can be taken back. */
export function callTime(draft: Draft, called: boolean): Decision {
  const { game } = draft;
  if (game.phase !== 'PLAYING') return conflict(text('This game is not in play.'));
  if (!game.setup.fixedSeats) return conflict('Time is called only on a pairing.');
  if (game.timeCalled === called)
    return conflict(called ? text('Time has been called.') : text('Time has not been called.'));
  draft.add(called ? 'TimeCalled' : 'TimeCallLifted', {});
  return draft.accepted();
}
