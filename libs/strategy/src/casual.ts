import { diceGameOf, endingOf, isExact, pointsToLead, type Keep, type Rules } from '@rollbook/rules';
import type { Strategy } from './strategy.js';
import type { BotChoice, View } from './view.js';

/** The turn points at which to stop, by the number of dice in hand, from one. */
const BANK_AT: Record<Rules['game'], readonly number[]> = {
  farkle: [300, 300, 400, 1000, 2000, 5000],
  wimpout: [15, 25, 35, 70, Infinity],
};

/** The points on offer that are worth a piggyback, by the number of dice that come with them. */
const PIGGYBACK_AT = [1100, 800, 550, 350, 250, 0];

/** Trailing by this share of the target, the bot holds out for `PRESS` times as much. */
const FAR_BEHIND = 0.3;
const PRESS = 2;

/** How far the seat on turn trails the best other seat still in. */
function deficit({ seats, turn }: View): number {
  const rivals = seats.filter((seat, index) => index !== turn.seat && !seat.out);
  return Math.max(...rivals.map((seat) => seat.score)) - seats[turn.seat]!.score;
}

/** Whether banking `points` reaches the target or, in a last turn, takes the lead. */
function wins(view: View, points: number): boolean {
  const { rules, seats, turn, closer } = view;
  return closer === null
    ? seats[turn.seat]!.score + points >= rules.target
    : !view.opensPlayOff && points >= pointsToLead(rules, 0, deficit(view));
}

function wantsToBank(view: View, points: number, hand: number): boolean {
  const { rules, closer } = view;
  if (wins(view, points)) return true;
  if (closer !== null && !view.opensPlayOff) return false;
  // Where "nothing" has a price, six dice cannot bust.
  if (rules.game === 'farkle' && rules.nothing > 0 && hand === 6) return false;
  const farBehind = deficit(view) - points >= FAR_BEHIND * rules.target;
  return points >= BANK_AT[rules.game][hand - 1]! * (farBehind ? PRESS : 1);
}

function mayBankAfter({ rules, seats, turn }: View, keep: Keep): boolean {
  const least = Math.max(rules.minimumBank, seats[turn.seat]!.entered ? 0 : rules.opening);
  const after = { flash: keep.flash, hotDice: keep.dice.length === turn.hand.length };
  return turn.points + keep.points >= least && diceGameOf(rules).objectToBank(after, rules).length === 0;
}

/** Like most people, it takes all that scores, unless that would stand in the way of a win. */
function pickKeep(view: View): Keep {
  const { keeps, points } = view.turn;
  // Keeps come dearest first. No rule bars the bank of an exact target, or of a last throw.
  if (isExact(view.rules) || (view.closer !== null && endingOf(view.rules).oneThrow)) return keeps[0]!;
  const dearestToBank = keeps.find((keep) => mayBankAfter(view, keep));
  return dearestToBank && wins(view, points + dearestToBank.points) ? dearestToBank : keeps[0]!;
}

function choose(view: View): BotChoice {
  const { turn } = view;
  if (turn.piggyback && turn.piggyback.points >= PIGGYBACK_AT[turn.piggyback.hand.length - 1]!)
    return { type: 'roll', piggyback: true };
  if (turn.step !== 'KEEP')
    return { type: turn.canBank && wantsToBank(view, turn.points, turn.hand.length) ? 'bank' : 'roll' };
  const { dice, sunAs, flash } = pickKeep(view);
  return { type: 'setAside', dice, sunAs, flash };
}

export const CASUAL = { id: 'casual/1', level: 'CASUAL', choose } satisfies Strategy;
