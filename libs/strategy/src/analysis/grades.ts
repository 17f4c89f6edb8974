import type { Measure } from '../outlook/outlook.js';

export const GRADES = ['INACCURACY', 'MISTAKE', 'BLUNDER'] as const;
export type Grade = (typeof GRADES)[number];

/** The least cost of each grade: in the chance of winning, or solo in turns. */
export const GRADE_COSTS: Readonly<Record<'CHANCE' | 'TURNS', Readonly<Record<Grade, number>>>> = {
  CHANCE: { INACCURACY: 0.005, MISTAKE: 0.02, BLUNDER: 0.05 },
  TURNS: { INACCURACY: 0.05, MISTAKE: 0.15, BLUNDER: 0.4 },
};

export function gradeOf(cost: number, measure: Measure): Grade | null {
  const least = GRADE_COSTS[measure === 'TURNS' ? measure : 'CHANCE'];
  return GRADES.findLast((grade) => cost >= least[grade]) ?? null;
}

/** A cost to 0.1% or 0.01 turns. It is rounded down where the nearest figure would belong to the next grade. */
export function roundCost(cost: number, measure: Measure): number {
  const parts = measure === 'TURNS' ? 100 : 1000;
  const nearest = Math.round(cost * parts) / parts;
  return gradeOf(nearest, measure) === gradeOf(cost, measure) ? nearest : Math.floor(cost * parts) / parts;
}
