import { msg } from '@rollbook/messages';
import type { Command, Decision } from './commands.js';
import type { Draft } from './draft.js';
import { notInPlay } from './objections.js';

/** The furthest from zero that a stated total may be. */
export const MAX_STATED_TOTAL = 1_000_000;

const refused = (message: string): Decision => ({
  kind: 'refused',
  objections: [{ rule: 'table.stated-result', message: msg(message) }],
});

/** A stated game takes its result and, before that, may name the game that it corrects. */
export function decideStated(draft: Draft, command: Command): Decision {
  const { game } = draft;
  if (game.phase === 'FINISHED') return { kind: 'refused', objections: [notInPlay(game)] };
  if (!game.terms.stated) return refused('This game is played turn by turn.');
  if (command.type === 'reopen' && game.version === 1) {
    draft.add('GameReopened', { gameId: command.gameId, hash: command.hash });
    return draft.accepted();
  }
  if (command.type !== 'stateResult') return refused('This game has only its final totals.');
  const { playedAt, totals, winner } = command;
  if (totals.length !== game.seats.length || totals.some((total) => Math.abs(total) > MAX_STATED_TOTAL))
    return refused('Each seat needs one total, of a million at most.');
  if (winner !== null && !(winner in totals)) return refused('The winner must have a seat.');
  draft.add('ResultStated', { playedAt, totals, winner });
  draft.end(winner, 'STATED');
  return draft.accepted();
}
