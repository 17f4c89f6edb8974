import { meetsTwice } from './rotation.js';
import { tableSizes, upTo } from './tables.js';

export type TournamentFormat = 'ROUND_ROBIN' | 'SWISS' | 'KNOCKOUT' | 'ROTATION';

export const MAX_ROUNDS = 20;
export const ROTATION_ROUNDS = 3;

export interface TournamentChoices {
  readonly format: TournamentFormat;
  /** How many there are. */
  readonly entrants: number;
  /** The most at a table. A round robin has only 2. */
  readonly tableSize: number;
  /** Of a Swiss or a rotation. Left out for the default. */
  readonly rounds?: number | null;
}

export interface TournamentPlan {
  readonly rounds: number;
  /** How many sit at each table of the first round, the larger first. */
  readonly tables: readonly number[];
  /** How many sit the first round out. */
  readonly byes: number;
  /** Whether any two meet a second time. A Swiss of larger tables may, as its results fall, even if this is false. */
  readonly meetTwice: boolean;
}

/** How many rounds it takes to come down to one winner. */
const knockoutRounds = (entrants: number, tableSize: number): number =>
  entrants < 2 ? 0 : 1 + knockoutRounds(Math.ceil(entrants / tableSize), tableSize);

export function roundsFor({ format, entrants, tableSize, rounds }: TournamentChoices): number {
  const everyone = entrants - 1 + (entrants % 2);
  if (format === 'ROUND_ROBIN') return everyone;
  if (format === 'ROTATION') return rounds ?? ROTATION_ROUNDS;
  const asked = (format === 'SWISS' && rounds) || knockoutRounds(entrants, tableSize);
  return tableSize === 2 ? Math.min(asked, everyone) : asked;
}

/** What the choices will give, if nobody comes or goes. Fewer than two entrants give no rounds. */
export function tournamentPlan(choices: TournamentChoices): TournamentPlan {
  const { format, entrants, tableSize } = choices;
  if (entrants < 2) return { rounds: 0, tables: [], byes: 0, meetTwice: false };
  const rounds = roundsFor(choices);
  const tables =
    format === 'KNOCKOUT' && tableSize === 2
      ? upTo(entrants - 2 ** (rounds - 1)).fill(2)
      : tableSizes(entrants, tableSize).filter((size) => size > 1);
  const mixes = format === 'ROTATION' || (format === 'SWISS' && tableSize > 2);
  return {
    rounds,
    tables,
    byes: tables.reduce((left, size) => left - size, entrants),
    meetTwice: mixes && meetsTwice(entrants, tableSize, rounds),
  };
}
