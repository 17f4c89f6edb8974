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
