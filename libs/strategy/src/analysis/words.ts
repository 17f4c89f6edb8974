import type { Analysis } from './analysis.js';

/** A seat's luck and cost, in one sentence. */
export function sumUp({ measure, exact, seats }: Analysis, seat: number, name: string): string {
  const { luck, cost } = seats[seat]!;
  const [scale, unit] = measure === 'TURNS' ? [1, ' turns'] : [100, '%'];
  const size = (value: number): string => `${Math.abs(scale * value).toFixed(1)}${unit}`;
  const dice =
    measure === 'TURNS'
      ? `${luck < 0 ? 'cost' : 'saved'} ${name} ${size(luck)}`
      : `${luck < 0 ? `took ${size(luck)} off` : `added ${size(luck)} to`} ${name}'s chance of winning`;
  const choices = scale * cost < 0.05 ? 'nothing' : size(cost);
  return `${exact ? 'The' : 'As an estimate, the'} dice ${dice}, and ${name}'s choices gave away ${choices}.`;
}

/** A seat's luck and cost, and the part of the cost that no roll, keep or bank explains. */
export function describeSeat(analysis: Analysis, seat: number, name: string): string {
  if (!analysis.exact && !analysis.steps.some((step) => step.seat === seat))
    return `No throw of ${name}'s was recorded, so there is nothing to analyse.`;
  const leaving = analysis.steps.find((step) => step.seat === seat && !step.decision && step.cost > 0);
  const share = (100 * (leaving?.cost ?? 0)).toFixed(1);
  const remark = share === '0.0' ? '' : ` Of that, ${share}% went by leaving the game.`;
  return sumUp(analysis, seat, name) + remark;
}
