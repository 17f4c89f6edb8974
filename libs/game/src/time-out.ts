import { deadlineOf } from './clock.js';
import type { ClockCommand, Decision } from './commands.js';
import type { Draft } from './draft.js';
import { hasBegun, hasThirdRules, type Game } from './state.js';
import { putOut } from './turn-order.js';

const refused = (message: string): Decision => ({
  kind: 'refused',
  objections: [{ rule: 'game.clock', message }],
});

/** What the clock does with a game whose time has run out. */
export const whenIdle = ({ phase, terms }: Game): ClockCommand => ({
  type: phase === 'PLAYING' && terms.idleness === 'ABANDON' ? 'abandon' : 'timeOut',
});

function abandon(draft: Draft, at: string): Decision {
  const { game } = draft;
  if (game.phase !== 'PLAYING' || !(game.sheet || game.setup.fixedSeats))
    return refused('Only a score sheet or a pairing in play can be abandoned.');
  const deadline = deadlineOf(game);
  const idle = game.terms.idleness === 'ABANDON' && deadline !== null && at >= deadline;
  if (!idle && hasBegun(game)) return refused('This game has begun, and has not been left idle.');
  draft.end(null, 'ABANDONED');
  return draft.accepted();
}

export function decideByClock(draft: Draft, command: ClockCommand, at: string): Decision {
  const { game } = draft;
  if (command.type === 'abandon') return abandon(draft, at);
  if (command.type === 'timeOut' && whenIdle(game).type === 'abandon' && hasThirdRules(game))
    return refused('Nobody runs out of time on a score sheet that has no clock.');
  const deadline = deadlineOf(game);
  if (deadline === null) return refused('No clock is running.');
  if (command.type === 'extendClock') {
    if (game.phase !== 'PLAYING') return refused('No seat has the turn.');
    draft.add('ClockExtended', { seat: game.turn.seat, milliseconds: command.milliseconds });
  } else if (at < deadline) return refused(`It is ${at}, and there is time until ${deadline}.`);
  else if (game.phase === 'PLAYING') putOut(draft, game.turn, game.turn.seat, 'TIMED_OUT');
  else draft.end(null, 'ABANDONED');
  return draft.accepted();
}
