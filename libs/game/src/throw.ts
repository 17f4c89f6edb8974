import {
  chooseKeep,
  judgeThrow,
  keepLimits,
  type Choice,
  type Die,
  type Judgement,
  type KeepLimits,
  type KeepRuling,
} from '@rollbook/rules';
import { endingIn, type Game, type GameInPlay, type TurnState } from './state.js';

export function limitsOf({ setup, seats, turn }: GameInPlay): KeepLimits | null {
  return keepLimits(setup.rules, seats[turn.seat]!, turn.points);
}

/** What a throw amounts to for the seat on turn. By default it is the turn's latest. */
export function judgeIn(game: GameInPlay, thrown: readonly Die[] = game.turn.lastThrow): Judgement {
  return judgeThrow(game.setup.rules, thrown, game.turn.flash, limitsOf(game));
}

/** The keep that a choice from the waiting throw means, or every rule that it breaks. */
export function chooseKeepIn(game: GameInPlay, choice: Choice): KeepRuling {
  return chooseKeep(game.setup.rules, game.turn.lastThrow, game.turn.flash, choice, limitsOf(game));
}

/** The turn as a roll finds it: after taking over what is on offer, if the roll is a piggyback. */
export function turnForRoll(turn: TurnState, { piggyback }: { readonly piggyback?: true }): TurnState {
  return piggyback ? { ...turn, ...turn.piggyback } : turn;
}

/** Whether a turn now is one throw, whose keep is banked by itself. */
export function isLastThrow(game: Game): boolean {
  return game.closer !== null && endingIn(game).oneThrow;
}
