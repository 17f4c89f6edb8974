import { english } from '@rollbook/messages';
import { describeSeat, roundCost, type Analysis, type Grade } from '@rollbook/strategy';
import { paragraph } from '../terminal/text.js';

const GRADE_NAMES: Record<Grade, string> = {
  INACCURACY: 'Inaccuracy',
  MISTAKE: 'Mistake',
  BLUNDER: 'Blunder',
};

/** What the choice at a version cost and what was best, if it earned a grade. */
export function gradeLines({ steps, measure, exact }: Analysis, version: number, indent: string): string[] {
  const decision = steps.find((step) => step.version === version)?.decision;
  if (!decision?.grade) return [];
  const { grade, why } = decision;
  const cost = roundCost(decision.cost, measure);
  const price =
    measure === 'TURNS' ? `${cost.toFixed(2)} turns` : `${(100 * cost).toFixed(1)}% in the chance of winning`;
  const text = `${GRADE_NAMES[grade]}${exact ? '' : ' (an estimate)'}: it cost ${price}. Best: ${english(why)}`;
  return paragraph(text, 'magenta', indent);
}

export function summaryLines(analysis: Analysis, labels: readonly string[]): string[] {
  return labels.flatMap((label, seat) => paragraph(english(describeSeat(analysis, seat, label))));
}
