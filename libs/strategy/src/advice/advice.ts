import { foresee, limitsOf, turnForRoll, turnOf, type GameInPlay } from '@rollbook/game';
import type { Message } from '@rollbook/messages';
import { chanceOf, type BadField, type Objection } from '@rollbook/rules';
import { explain } from '../analysis/explain.js';
import { weigh, type Weighed } from '../analysis/weigh.js';
import { outlookOf } from '../outlook/outlook-of.js';
import type { Measure, Outlook } from '../outlook/outlook.js';
import { Prospects } from '../prospects.js';
import { pointStakes } from '../solver/single-turn.js';
import { withTurnLimits } from '../solver/turn-limits.js';
import type { BotChoice } from '../view.js';
import type { Tables } from '../tables.js';
import { gameOf, type AdviceQuestion } from './question.js';

export interface Advice {
  readonly measure: Measure;
  readonly exact: boolean;
  /** The best first. */
  readonly alternatives: readonly Weighed[];
  /** A sentence on the best move. */
  readonly why: Message;
  /** Of the next throw: of the dice in hand, or of those that the best move leaves or takes over. 0 where a keep ends the turn. */
  readonly bustChance: number;
  /** Why a bank is not among the alternatives. */
  readonly bankObjection: Objection | null;
}

function bustChanceAfter(game: GameInPlay, best: BotChoice): number {
  const rolling = { ...game, turn: turnForRoll(game.turn, best.type === 'roll' ? best : {}) };
  const next = best.type === 'setAside' ? foresee(game, [best]) : rolling;
  if (next?.phase !== 'PLAYING' || next.turn.number !== game.turn.number) return 0;
  return chanceOf('BUST', game.setup.rules, { dice: next.turn.hand, flash: next.turn.flash }, limitsOf(next));
}

/** The best move for the seat on turn. */
export function adviseIn(game: GameInPlay, { measure, isExact, stakes }: Outlook): Advice {
  const turn = turnOf(game);
  const alternatives = weigh(Prospects.at(game.setup.rules, stakes(game, turn.seat), turn), turn, measure);
  const bustChance = bustChanceAfter(game, alternatives[0]!.choice);
  const why = explain(game, alternatives[0]!, measure);
  return { measure, exact: isExact(game), alternatives, why, bustChance, bankObjection: turn.bankObjection };
}

/** The best move from a position that belongs to no stored game. */
export function advise(question: AdviceQuestion, tables: Tables): Advice | BadField {
  const game = gameOf(question);
  if ('problem' in game) return game;
  const { rules } = question;
  if (question.seats?.length) return adviseIn(game, outlookOf(rules, game.seats.length, tables));
  const stakes = withTurnLimits(pointStakes(rules, true), { ...game, rules }, 0);
  return adviseIn(game, { measure: 'POINTS', isExact: () => true, stakes: () => stakes });
}
