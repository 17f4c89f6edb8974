import { msg, type Message } from '@rollbook/messages';
import { isExact } from './endings.js';
import { diceGameOf, diceOf, type Rules } from './games.js';
import { keepLimits } from './keep-limits.js';
import { chanceOf } from './throws.js';

/** The option to change, and why: as the API says it, and as a player is told. */
type Clash = readonly [option: string, problem: string, words: Message];

/** The most that `minimumBank` times the penalty's cost for each bust may come to. */
const MAX_PENALTY_LOAD = 500_000;
/** An opening that must be made in one throw must come at least once in this many. */
const RAREST_OPENING = 100;

/** A high minimum makes most turns bust. With a heavy penalty as well, totals sink and never reach the target. */
function sinkingTotals(rules: Rules): Clash | null {
  const penalty = diceGameOf(rules).penalty(rules);
  const most = penalty ? Math.floor((MAX_PENALTY_LOAD * penalty.after) / penalty.points) : Infinity;
  if (rules.minimumBank <= most) return null;
  return [
    'minimumBank',
    `must be at most ${most} with this penalty; lower it, or lighten the penalty`,
    msg('Smallest bank must be at most {most} with this penalty; lower it, or lighten the penalty.', {
      most,
    }),
  ];
}

function targetOffTheGrid(rules: Rules): Clash | null {
  const { pointStep } = diceGameOf(rules);
  if (!isExact(rules) || rules.target % pointStep === 0) return null;
  return [
    'target',
    `must be a multiple of ${pointStep} with exactTarget, or no bank could land on it`,
    msg('Goal must be a multiple of {pointStep} with “Exact target”, or no bank could land on it.', {
      pointStep,
    }),
  ];
}

function openingOutOfReach(rules: Rules): Clash | null {
  if (!rules.openingThrow || rules.opening === 0) return null;
  const hand = { dice: diceOf(rules).map((_, id) => id), flash: null };
  const chance = chanceOf('KEEP', rules, hand, keepLimits(rules, { score: 0, entered: false }, 0));
  if (chance * RAREST_OPENING >= 1) return null;
  const under = isExact(rules) ? 'openingThrow and exactTarget' : 'openingThrow';
  const odds = chance === 0 ? 0 : Math.ceil(1 / chance);
  const few = odds === 0 ? 'no throw' : `only one throw in ${odds}`;
  return [
    'opening',
    `must be lower with ${under}: ${few} would let a player enter, and at least one in ${RAREST_OPENING} must`,
    msg(
      'Points to enter must be lower with “Enter in one throw”{exact, select, true { and “Exact target”} other {}}: {odds, plural, =0 {no throw} other {only one throw in {odds}}} would let a player enter, and at least one in {rarest} must.',
      { exact: isExact(rules), odds, rarest: RAREST_OPENING },
    ),
  ];
}

/** Why options that are each within their bounds cannot be played together. Audits apply it to stored games, so never make it stricter. */
export function clashIn(rules: Rules): Clash | null {
  return sinkingTotals(rules) ?? targetOffTheGrid(rules) ?? openingOutOfReach(rules);
}
