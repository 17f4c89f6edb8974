import type { NumberSpec, OptionSpec, OptionSpecs } from '@rollbook/rules';
import fc from 'fast-check';

type Numbers = (spec: NumberSpec) => fc.Arbitrary<number>;

export const anyNumber: Numbers = ({ min, max, step }) =>
  fc.integer({ min: min / step, max: max / step }).map((n) => n * step);

export const edgeNumber: Numbers = ({ min, max, step }) => fc.constantFrom(min, min + step, max - step, max);

function valuesOf(spec: OptionSpec, numbers: Numbers): fc.Arbitrary<unknown> {
  if (spec.kind === 'number') return numbers(spec);
  if (spec.kind === 'switch') return fc.boolean();
  if (spec.kind === 'choice') return fc.constantFrom(...spec.choices);
  return fc.option(
    fc.record({ after: numbers(spec.after), points: numbers(spec.points), consecutive: fc.boolean() }),
  );
}

/** For each option, the values within its bounds. */
export const optionValues = (options: OptionSpecs, numbers: Numbers) =>
  Object.fromEntries(Object.entries(options).map(([name, spec]) => [name, valuesOf(spec, numbers)]));
