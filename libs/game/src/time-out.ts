import { msg } from '@rollbook/messages';
import { deadlineOf } from './clock.js';
import type { ClockCommand, Decision } from './commands.js';
import type { Draft } from './draft.js';
import { hasBegun, hasThirdRules, type Game, type GameInPlay } from './state.js';
import { putOut } from './turn-order.js';

const refused = (message: string): Decision => ({
  kind: 'refused',
  objections: [{ rule: 'game.clock', message: msg(message) }],
});

/** What the clock does with a game whose time has run out. */
export const whenIdle = ({ phase, terms }: Game): ClockCommand => ({
  type: phase === 'PLAYING' && terms.idleness === 'ABANDON' ? 'abandon' : 'timeOut',
});

/** Whether a game between people waits for someone's very first move. They may not know that it has begun. */
export const awaitsFirstMove = (game: Game): game is GameInPlay =>
  game.phase === 'PLAYING' &&
  game.terms.sharedDice &&
  game.turn.lastThrow.length === 0 &&
  game.seats[game.turn.seat]!.turns === 1;

/** How much longer a pairing waits for someone who has yet to come. The others cannot wait for ever. */
export const GRACE_MS = 5 * 60_000;

/** What the clock does instead, if the player on turn has not heard that the game began. */
export function whenAbsent(game: Game): ClockCommand {
  if (!game.terms.fixedSeats) return { type: 'abandon' };
  const waited = game.clock.extension >= GRACE_MS;
  return waited ? whenIdle(game) : { type: 'extendClock', milliseconds: GRACE_MS, absent: true };
}

function abandon(draft: Draft, at: string): Decision {
  const { game } = draft;
  const deadline = deadlineOf(game);
  const late = deadline !== null && at >= deadline;
  if (!(late && !game.terms.fixedSeats && awaitsFirstMove(draft.game))) {
    if (game.phase !== 'PLAYING' || !(game.sheet || game.setup.fixedSeats))
      return refused('Only a score sheet, a pairing, or a game that someone never came to can be abandoned.');
    if (!(late && game.terms.idleness === 'ABANDON') && hasBegun(game))
      return refused('This game has begun, and has not been left idle.');
  }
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
    const { milliseconds, absent } = command;
    if (absent && !awaitsFirstMove(draft.game)) return refused('This seat has already made a move.');
    draft.add('ClockExtended', { seat: game.turn.seat, milliseconds, ...(absent && { absent }) });
  } else if (at < deadline) return refused(`It is ${at}, and there is time until ${deadline}.`);
  else if (game.phase === 'PLAYING') putOut(draft, game.turn, game.turn.seat, 'TIMED_OUT');
  else draft.end(null, 'ABANDONED');
  return draft.accepted();
}
