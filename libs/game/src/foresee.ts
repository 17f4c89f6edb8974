import type { Circumstances, Move } from './commands.js';
import { decide } from './decide.js';
import { evolve } from './evolve.js';
import type { Game, GameInPlay } from './state.js';

const NO_CUP: Circumstances = { at: '', cup: { throw: () => [], reveal: () => '' } };

/** The game after moves by the seat on turn, or null if one is illegal. A roll must name its faces. */
export function foresee(game: GameInPlay, moves: readonly Move[]): Game | null {
  let after: Game = game;
  for (const move of moves) {
    const decision = decide(after, { ...move, seat: game.turn.seat }, NO_CUP);
    if (decision.kind !== 'accepted') return null;
    after = decision.events.reduce(evolve, after);
  }
  return after;
}
