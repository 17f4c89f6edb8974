import type { Decision, TableCommand } from './commands.js';
import type { Draft } from './draft.js';
import { MAX_TABLE_SEATS, type GameEvent } from './events.js';
import { advance } from './evolve.js';
import { notInPlay } from './objections.js';
import { REAL_DICE_ONLY } from './sheet-objections.js';
import { diceSourceOf, type Game } from './state.js';
import { isMove } from './undo.js';

export function decideAtTable(draft: Draft, command: TableCommand): Decision {
  const { game } = draft;
  if (diceSourceOf(game.setup) === 'SERVER') return { kind: 'refused', objections: [REAL_DICE_ONLY] };
  if (game.phase === 'FINISHED' || (command.type === 'reopen' && game.phase !== 'PLAYING'))
    return { kind: 'refused', objections: [notInPlay(game)] };
  if (command.type === 'reopen') draft.add('GameReopened', { gameId: command.gameId, hash: command.hash });
  else if (game.seats.length < MAX_TABLE_SEATS) draft.add('SeatAdded', { seat: game.seats.length });
  else
    return {
      kind: 'refused',
      objections: [{ rule: 'table.latecomer', message: `All ${MAX_TABLE_SEATS} seats are taken.` }],
    };
  return draft.accepted();
}

/** The events of a game that has been played to its end, without the move that ended it. */
export function beforeLastMove<Event extends GameEvent>(events: readonly Event[]): Event[] {
  let [game, kept] = [null as Game | null, 0];
  for (const [index, event] of events.entries()) {
    const { type, data } = event;
    const reason = type === 'SeatWentOut' || type === 'GameEnded' ? data.reason : null;
    const leaving = type === 'SeatWentOut' && (reason === 'RESIGNED' || reason === 'TIMED_OUT');
    if (game?.phase === 'PLAYING' && (isMove(game, event) || leaving || reason === 'STOPPED')) kept = index;
    game = advance(game, event);
  }
  return events.slice(0, kept);
}
