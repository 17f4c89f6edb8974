import { turnOf, type EventOf, type GameInPlay } from '@rollbook/game';
import { joined, type Message } from '@rollbook/messages';
import type { Measure } from '../outlook/outlook.js';
import type { Prospects } from '../prospects.js';
import type { BotChoice } from '../view.js';
import { contrast, explain } from './explain.js';
import { gradeOf, type Grade } from './grades.js';
import { lookOf, weigh, type Weighed } from './weigh.js';

export interface GradedDecision {
  /** The best first. Keeps of the same faces are listed once. */
  readonly alternatives: readonly Weighed[];
  /** The place in `alternatives` of the move that was made. */
  readonly played: number;
  readonly cost: number;
  readonly grade: Grade | null;
  /** A sentence on the best move, and on a graded keep that risks something else. */
  readonly why: Message;
}

export type MoveEvent = EventOf<'DiceRolled' | 'DiceSetAside' | 'PointsBanked'>;

/** The choice that an event records. */
export function choiceIn({ type, data }: MoveEvent): BotChoice {
  if (type === 'PointsBanked') return { type: 'bank' };
  if (type === 'DiceRolled') return { type: 'roll', piggyback: data.piggyback };
  return { type: 'setAside', dice: data.dice, sunAs: data.sunAs, flash: data.flash };
}

const keyOf = (choice: BotChoice): string =>
  choice.type === 'setAside'
    ? `${choice.dice.join()} ${choice.sunAs ?? ''} ${choice.flash ?? ''}`
    : `${choice.type} ${choice.type === 'roll' && choice.piggyback === true}`;

/** Null where there was no choice. */
export function judgeDecision(
  prospects: Prospects,
  game: GameInPlay,
  choice: BotChoice,
  measure: Measure,
): GradedDecision | null {
  const turn = turnOf(game);
  const key = keyOf(choice);
  const made = prospects.alternatives(turn).find((alternative) => keyOf(alternative.choice) === key);
  if (!made)
    throw new RangeError(`Event ${game.version + 1} is not a legal move, so the game cannot be analysed.`);
  const alternatives = weigh(prospects, turn, measure);
  if (alternatives.length < 2) return null;
  const look = lookOf(made, turn);
  const played = alternatives.findIndex((each) => each.worth === made.worth && lookOf(each, turn) === look);
  const cost = alternatives[0]!.worth - made.worth;
  const [best, grade] = [alternatives[0]!, gradeOf(cost, measure)];
  const why = joined('space', [
    explain(game, best, measure),
    grade && contrast(game, alternatives[played]!, best),
  ]);
  return { alternatives, played, cost, grade, why };
}
