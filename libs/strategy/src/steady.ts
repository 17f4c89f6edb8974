import { endingOf, isExact, pointsToLead } from '@rollbook/rules';
import { Prospects, reachOf } from './prospects.js';
import { afterKeep } from './solver/hands.js';
import { memo } from './solver/memo.js';
import { chaseStakes, leastBank, pointStakes, stepsIn } from './solver/single-turn.js';
import { withTurnLimits } from './solver/turn-limits.js';
import type { Strategy } from './strategy.js';
import type { BotChoice, View } from './view.js';

/** Turn points up to which one solve serves every turn. */
const USUAL_POINTS = 5000;

const usualProspects = memo<[View['rules'], boolean], Prospects>(
  JSON.stringify,
  ([rules, entered]) => new Prospects(rules, pointStakes(rules, entered), 0, USUAL_POINTS),
  8,
);

/** The move on the way to a bank that wins outright, if there is one. */
function winningMove({ rules, seats, turn }: View): BotChoice | null {
  // An exact target is the most that a turn can make, so playing for points lands on it.
  if (endingOf(rules, seats.length).lastTurns || isExact(rules)) return null;
  const { score, entered } = seats[turn.seat]!;
  const need = Math.max(stepsIn(rules, rules.target - score), leastBank(rules, entered));
  if (turn.canBank) return stepsIn(rules, turn.points) >= need ? { type: 'bank' } : null;
  const hand = { dice: turn.hand, flash: turn.flash };
  const keep = turn.keeps.find(
    (each) => afterKeep(rules, hand, each).mayBank && stepsIn(rules, turn.points + each.points) >= need,
  );
  return keep ? { type: 'setAside', dice: keep.dice, sunAs: keep.sunAs, flash: keep.flash } : null;
}

function prospectsOf(view: View): Prospects {
  const { rules, seats, turn, closer } = view;
  const { score, entered } = seats[turn.seat]!;
  if (closer !== null && !view.opensPlayOff) {
    const mark = Math.max(
      ...seats.flatMap((seat, index) => (index === turn.seat || seat.out ? [] : seat.score)),
    );
    const chase = chaseStakes(stepsIn(rules, pointsToLead(rules, score, mark)), leastBank(rules, entered));
    return Prospects.at(rules, withTurnLimits(chase, view, turn.seat), turn);
  }
  const plain = pointStakes(rules, entered);
  const stakes = withTurnLimits(plain, view, turn.seat);
  const usual = stakes === plain && reachOf(turn) <= USUAL_POINTS;
  return usual ? usualProspects([rules, entered]) : Prospects.at(rules, stakes, turn);
}

/** Plays for the most points in a turn, but banks a win and chases the leader in a last turn. */
export const STEADY: Strategy = {
  id: 'steady/1',
  level: 'STEADY',
  choose: (view) => winningMove(view) ?? prospectsOf(view).alternatives(view.turn)[0]!.choice,
};
