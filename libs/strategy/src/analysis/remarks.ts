import type { Analysis } from './analysis.js';
import { sumUp } from './words.js';

/** A seat's luck and cost, and the part of the cost that no roll, keep or bank explains. */
export function describeSeat(analysis: Analysis, seat: number, name: string): string {
  if (!analysis.exact && !analysis.steps.some((step) => step.seat === seat))
    return `No throw of ${name}'s was recorded, so there is nothing to analyse.`;
  const leaving = analysis.steps.find((step) => step.seat === seat && !step.decision && step.cost > 0);
  const share = (100 * (leaving?.cost ?? 0)).toFixed(1);
  const remark = share === '0.0' ? '' : ` Of that, ${share}% went by leaving the game.`;
  return sumUp(analysis, seat, name) + remark;
}
