import {
  decide,
  describeForfeit,
  describeInstantWin,
  evolve,
  winnerByForfeit,
  type Game,
  type MoveCommand,
} from '@rollbook/game';
import { msg, type Message } from '@rollbook/messages';

/** What is known of a finished game that has no result. */
export interface Uncounted {
  readonly reason: string | null;
  readonly seats: number;
  readonly moveSeconds: number | null;
  readonly practice?: boolean;
  readonly struckOut?: boolean;
  readonly reopened?: boolean;
  readonly calledOff?: boolean;
}

/** "No result", and why. */
export function noResult(game: Uncounted): Message {
  const { reason } = game;
  if (game.calledOff) return msg('Called off, because its table was seated again');
  if (game.reopened) return msg('No result: reopened');
  if (game.struckOut) return msg('No result: struck out');
  if (game.practice) return msg('No result: practice');
  // Earlier releases timed out the seats of an idle sheet one by one.
  if (reason === 'ABANDONED' || (reason === 'TIMED_OUT' && game.moveSeconds === null))
    return msg('No result: abandoned');
  if (reason === 'OPERATOR') return msg('No result: ended by the server’s operator');
  if (reason === 'EVENT_LIMIT') return msg('No result: it reached its limit of events');
  if (game.seats === 1) return msg('No result: a game of one');
  if (reason === 'RESIGNED' || reason === 'TIMED_OUT')
    return msg('No result: the player who stayed did not win on the totals');
  return msg('No result: too little was played');
}

/** A score sheet's winner, or why it has none. Null until it is over. */
export function describeResult(game: Game, labels: readonly string[]): Message | null {
  if (game.phase !== 'FINISHED') return null;
  const byForfeit = winnerByForfeit(game);
  if (byForfeit !== null) return describeForfeit(byForfeit, labels);
  const { result, reason, seats, setup } = game;
  const winner = result?.winner ?? null;
  if (winner !== null && reason === 'INSTANT_WIN') return describeInstantWin(game, labels[winner]!);
  if (winner !== null)
    return msg('{name} wins with {score}.', { name: labels[winner]!, score: seats[winner]!.score });
  return msg('{outcome}.', {
    outcome: noResult({ reason, seats: seats.length, moveSeconds: setup.moveSeconds }),
  });
}

/** Enough for any move but a throw of the server's dice. */
export const NO_CUP = { throw: () => [], reveal: () => '' };

/** The game as a move would leave it. Null if the rules refuse the move. */
export function afterMove(game: Game, move: MoveCommand): Game | null {
  const decision = decide(game, move, { at: new Date().toISOString(), cup: NO_CUP });
  return decision.kind === 'accepted' ? decision.events.reduce(evolve, game) : null;
}

/** The result that a move would end the game with. Null if the game would go on. */
export function resultAfter(game: Game, move: MoveCommand, labels: readonly string[]): Message | null {
  const after = afterMove(game, move);
  return after && describeResult(after, labels);
}
