import { completeRules, PRESETS, type Rules } from '@rollbook/rules';
import { solveDuel } from './solver/duel.js';
import type { OnSolveProgress } from './solver/ladder.js';
import { solveSolo } from './solver/solo.js';

/** The N of `master/N`. Each keeps the tables and the race model that it was released with. */
export type Edition = 1 | 2;

/** A preset solved exactly for one seat or for two. */
export interface TableSpec {
  /** Such as `wimpout-300.duel`. */
  readonly name: string;
  readonly preset: string;
  readonly seats: 1 | 2;
  readonly rules: Rules;
  /** The first MASTER to play by it. */
  readonly since: Edition;
  /** With a total below this, a deeper floor gives other values, so they are not called exact. */
  readonly exactFrom: number;
}

/** Gives a table by name. This library reads no files, so whoever calls it brings them. */
export type Tables = (name: string) => Float32Array;

export const NO_TABLES: Tables = (name) => {
  throw new Error(`The table ${name} is not loaded`);
};

const SOLVED: Readonly<Record<string, Partial<Pick<TableSpec, 'since' | 'exactFrom'>>>> = {
  'wimpout-300.duel': {},
  'wimpout-500.duel': {},
  'wimpout-strict.duel': { since: 2 },
  'wimpout-official.duel': { since: 2 },
  'farkle-minimal.duel': {},
  'farkle-tavern.duel': {},
  'farkle-classic.duel': {},
  'farkle-five-dice.duel': { since: 2 },
  'farkle-facebook.duel': { exactFrom: -1500 },
  'farkle-rookie.duel': { exactFrom: -500 },
  'farkle-rookie.solo': { exactFrom: -7000 },
  'farkle-roller.solo': { exactFrom: -7000 },
  'farkle-high-roller.solo': { exactFrom: -1000 },
};

export const TABLE_SPECS: readonly TableSpec[] = PRESETS.flatMap(({ id, rules }) =>
  ([1, 2] as const).flatMap((seats): TableSpec | [] => {
    const name = `${id}.${seats === 1 ? 'solo' : 'duel'}`;
    return name in SOLVED ? { name, preset: id, seats, rules, since: 1, exactFrom: 0, ...SOLVED[name] } : [];
  }),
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
export function solveTable({ rules, seats }: TableSpec, progress?: OnSolveProgress): Float32Array {
  return Float32Array.from(
    seats === 1 ? solveSolo(rules, progress).turns : solveDuel(rules, progress).chances,
  );
}
