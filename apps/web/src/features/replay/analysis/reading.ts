import { GRADES, type AnalysedStep, type Analysis, type Grade } from '@rollbook/strategy';
import { seatColour } from '../../../ui/seat-colour.js';
import { figure as figureOf } from '../../../ui/words.js';
import { amountOf } from '../../advice/index.js';
import type { Figure } from '../figure.js';
import type { TurnSummary } from '../turns.js';

/** A choice that cost enough to be graded. */
export interface Slip {
  readonly version: number;
  readonly seat: number;
  readonly grade: Grade;
  readonly cost: number;
}

/** An analysis, laid out once so that a step only has to look things up. */
export interface Reading {
  readonly analysis: Analysis;
  readonly steps: ReadonlyMap<number, AnalysedStep>;
  readonly slips: readonly Slip[];
  /** The seats whose play the reader has come for. */
  readonly seats: readonly number[];
  /** The worst move of those seats. */
  readonly costliest: Slip | undefined;
  /** The worst grade in each turn, by its place in the turn list. */
  readonly worst: ReadonlyMap<number, Grade>;
  readonly figure: Figure;
}

export const gradeColour = (grade: Grade): `--${string}` => `--${grade.toLowerCase()}`;

export function readingOf(
  analysis: Analysis,
  labels: readonly string[],
  turns: readonly TurnSummary[],
  last: number,
  own: readonly number[],
): Reading {
  const { measure } = analysis;
  const steps = new Map(analysis.steps.map((step) => [step.version, step]));
  const slips = analysis.steps.flatMap(({ version, seat, decision }): Slip[] =>
    decision?.grade ? [{ version, seat: seat!, grade: decision.grade, cost: decision.cost }] : [],
  );
  const mildestFirst = slips.toSorted((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade));
  const worst = new Map(
    mildestFirst.map(({ version, grade }) => [turns.findLastIndex((turn) => turn.version <= version), grade]),
  );
  const through = analysis.steps.at(-1)?.version ?? 0;
  const lines = labels.map((label, seat) => {
    // A line holds level across moves that were undone.
    let value: number | null = null;
    const values = Array.from({ length: last }, (_, at) =>
      at < through ? (value = steps.get(at + 1)?.values[seat] ?? value) : null,
    );
    return { label, colour: seatColour(seat), values };
  });
  const marks = mildestFirst.map(({ version, seat, grade }) => ({
    version,
    line: seat,
    colour: gradeColour(grade),
    radius: 3.5 + 1.25 * GRADES.indexOf(grade),
  }));
  const figure: Figure = {
    lines,
    marks,
    format: (value) => amountOf(value, measure),
    ...(measure === 'CHANCE' && {
      range: [0, 1],
      levels: [0, 0.25, 0.5, 0.75, 1],
      formatLevel: (level) => figureOf(level, { style: 'percent' }),
    }),
  };
  const seats = own.length > 0 ? own : labels.map((_, seat) => seat);
  const [costliest] = slips.filter(({ seat }) => seats.includes(seat)).sort((a, b) => b.cost - a.cost);
  return { analysis, steps, slips, seats, costliest, worst, figure };
}
