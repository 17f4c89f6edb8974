import { completeRules, PRESETS, type Rules } from '@rollbook/rules';
import { solveDuel } from './solver/duel.js';
import type { Progress } from './solver/ladder.js';
import { solveSolo } from './solver/solo.js';

/** A preset solved exactly for one seat or for two. */
export interface TableSpec {
  /** Such as `wimpout-300.duel`. */
  readonly name: string;
  readonly preset: string;
  readonly seats: 1 | 2;
  readonly rules: Rules;
}

/** Gives a table by name. This library reads no files, so whoever calls it brings them. */
export type Tables = (name: string) => Float32Array;

export const NO_TABLES: Tables = (name) => {
  throw new Error(`The table ${name} is not loaded`);
};

const SOLVED = {
  solo: ['farkle-rookie', 'farkle-roller', 'farkle-high-roller'],
  duel: [
    'wimpout-300',
    'wimpout-500',
    'farkle-minimal',
    'farkle-tavern',
    'farkle-classic',
    'farkle-facebook',
    'farkle-rookie',
  ],
};

export const TABLE_SPECS: readonly TableSpec[] = PRESETS.flatMap(({ id, rules }) =>
  (['solo', 'duel'] as const)
    .filter((kind) => SOLVED[kind].includes(id))
    .map((kind) => ({ name: `${id}.${kind}`, preset: id, seats: kind === 'solo' ? 1 : 2, rules })),
);

const textOf = (value: unknown): string =>
  typeof value === 'object' && value !== null
    ? Object.entries(value)
        .map(([key, inner]) => `${key}:${textOf(inner)}`)
        .sort()
        .join()
    : String(value);

const BY_RULES = new Map(TABLE_SPECS.map((spec) => [`${spec.seats} ${textOf(spec.rules)}`, spec]));

/** The table that a game needs; undefined where its values are estimates. */
export function tableFor(rules: Rules, seats: number): TableSpec | undefined {
  return BY_RULES.get(`${seats} ${textOf(completeRules(rules))}`);
}

/** Computes a table afresh. With a penalty and two seats it takes minutes. */
export function solveTable({ rules, seats }: TableSpec, progress?: Progress): Float32Array {
  return Float32Array.from(
    seats === 1 ? solveSolo(rules, progress).turns : solveDuel(rules, progress).chances,
  );
}
