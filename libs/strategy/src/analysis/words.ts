import { joined, msg, type Message } from '@rollbook/messages';
import type { Analysis } from './analysis.js';

const tenths = (value: number): number => Number(Math.abs(value).toFixed(1));

/** A seat's luck and cost, in one sentence. */
export function sumUp({ measure, exact, seats }: Analysis, seat: number, name: string): Message {
  const { luck, cost } = seats[seat]!;
  const scale = measure === 'TURNS' ? 1 : 100;
  const values = {
    exact,
    name,
    unlucky: luck < 0,
    luck: tenths(scale * luck),
    flawless: scale * cost < 0.05,
    cost: tenths(scale * cost),
  };
  return measure === 'TURNS'
    ? msg(
        "{exact, select, true {The} other {As an estimate, the}} dice {unlucky, select, true {cost} other {saved}} {name} {luck, number, ::.0} turns, and {name}'s choices gave away {flawless, select, true {nothing} other {{cost, number, ::.0} turns}}.",
        values,
      )
    : msg(
        "{exact, select, true {The} other {As an estimate, the}} dice {unlucky, select, true {took {luck, number, ::.0}% off} other {added {luck, number, ::.0}% to}} {name}'s chance of winning, and {name}'s choices gave away {flawless, select, true {nothing} other {{cost, number, ::.0}%}}.",
        values,
      );
}

/** A seat's luck and cost, and the part of the cost that no roll, keep or bank explains. */
export function describeSeat(analysis: Analysis, seat: number, name: string): Message {
  if (
    !analysis.exact &&
    !analysis.steps.some((step) => step.seat === seat && (step.luck !== null || step.cost > 0))
  )
    return msg("No throw of {name}'s was recorded, so there is nothing to analyse.", { name });
  const leaving = analysis.steps.find((step) => step.seat === seat && !step.decision && step.cost > 0);
  const share = tenths(100 * (leaving?.cost ?? 0));
  return joined('space', [
    sumUp(analysis, seat, name),
    share > 0 && msg('Of that, {share, number, ::.0}% went by leaving the game.', { share }),
  ]);
}
