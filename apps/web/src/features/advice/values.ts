import { text } from '@rollbook/messages';
import type { Measure } from '@rollbook/strategy';
import { figure, t } from '../../ui/words.js';

const UNITS: Readonly<Record<Measure, { style: 'percent' | 'decimal'; digits: number; least: number }>> = {
  CHANCE: { style: 'percent', digits: 1, least: 0.001 },
  TURNS: { style: 'decimal', digits: 2, least: 0.01 },
  POINTS: { style: 'decimal', digits: 1, least: 0.1 },
};

export const MEASURE_NAMES: Readonly<Record<Measure, string>> = {
  CHANCE: text('Chance of winning'),
  TURNS: text('Expected turns left'),
  POINTS: text('Expected points'),
};

/** A value under its measure's name: 53.5%, or 7.25. */
export function amountOf(value: number, measure: Measure): string {
  const { style, digits } = UNITS[measure];
  return figure(value, {
    style,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: false,
  });
}

/** Whether a difference would be shown as 0. */
export const isNegligible = (gap: number, measure: Measure): boolean =>
  amountOf(Math.abs(gap), measure) === amountOf(0, measure);

/** The size of a difference, for a sentence: 2.1%, 0.15 turns, or under 0.1%. */
export function gapOf(gap: number, measure: Measure): string {
  const under = isNegligible(gap, measure);
  const amount = amountOf(under ? UNITS[measure].least : Math.abs(gap), measure);
  return t(
    '{under, select, true {under } other {}}{amount}{measure, select, TURNS { turns} POINTS { points} other {}}',
    { under, amount, measure },
  );
}
