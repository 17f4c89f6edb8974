import {
  decide,
  describeForfeit,
  evolve,
  winnerByForfeit,
  type Game,
  type MoveCommand,
} from '@rollbook/game';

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

function causeOf({ reason, seats, moveSeconds, practice, struckOut, reopened }: Uncounted): string {
  if (reopened) return 'reopened';
  if (struckOut) return 'struck out';
  if (practice) return 'practice';
  // Earlier releases timed out the seats of an idle sheet one by one.
  if (reason === 'ABANDONED' || (reason === 'TIMED_OUT' && moveSeconds === null)) return 'abandoned';
  if (reason === 'OPERATOR') return 'ended by the server’s operator';
  if (reason === 'EVENT_LIMIT') return 'it reached its limit of events';
  if (seats === 1) return 'a game of one';
  if (reason === 'RESIGNED' || reason === 'TIMED_OUT')
    return 'the player who stayed did not win on the totals';
  return 'too little was played';
}

/** "No result", and why. */
export const noResult = (game: Uncounted): string =>
  game.calledOff ? 'Called off, because its table was seated again' : `No result: ${causeOf(game)}`;

/** A score sheet's winner, or why it has none. Null until it is over. */
export function describeResult(game: Game, labels: readonly string[]): string | null {
  if (game.phase !== 'FINISHED') return null;
  const byForfeit = winnerByForfeit(game);
  if (byForfeit !== null) return describeForfeit(byForfeit, labels);
  const { result, reason, seats, setup } = game;
  const winner = result?.winner ?? null;
  if (winner !== null) return `${labels[winner]} wins with ${seats[winner]!.score}.`;
  return `${noResult({ reason, seats: seats.length, moveSeconds: setup.moveSeconds })}.`;
}

/** Enough for any move but a throw of the server's dice. */
export const NO_CUP = { throw: () => [], reveal: () => '' };

/** The game as a move would leave it. Null if the rules refuse the move. */
export function afterMove(game: Game, move: MoveCommand): Game | null {
  const decision = decide(game, move, { at: new Date().toISOString(), cup: NO_CUP });
  return decision.kind === 'accepted' ? decision.events.reduce(evolve, game) : null;
}

/** The result that a move would end the game with. Null if the game would go on. */
export function resultAfter(game: Game, move: MoveCommand, labels: readonly string[]): string | null {
  const after = afterMove(game, move);
  return after && describeResult(after, labels);
}
