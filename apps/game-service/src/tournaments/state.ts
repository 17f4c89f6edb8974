import { tableSizes, type EndReason, type GameStatus, type TournamentFormat } from '@rollbook/game';
import type { HouseRules } from '@rollbook/rules';
import { repeatableId } from '../platform/offline.js';

export type { TournamentFormat };
export type RankBy = 'WINS' | 'POINTS';

/**
 * Those at a table, in seat order. An entrant is a player's id or, in a club's tournament, a member's. With no second
 * it is a bye, and with no first the table is empty.
 */
export type Pair = readonly [string | null, string | null, ...string[]];

/** Rounds count from 1, and tables from 0. */
export interface PairingPlace {
  readonly round: number;
  readonly table: number;
}

export interface Result {
  readonly winner: string | null;
  /** Null for a bye, and if a withdrawal came before the game was made. */
  readonly gameId: string | null;
  readonly scores: readonly number[];
  readonly reason?: EndReason;
  /** It had a game, but that counts as unplayed: nobody won it, or no loser took a turn. */
  readonly unplayed?: true;
  /** At a table of more than two: the seats that left, those that resigned first and in order. */
  readonly left?: readonly number[];
}

export interface Pairing extends PairingPlace {
  readonly pair: Pair;
  /** Null while it is in play, or waits to be paired again. */
  readonly result: Result | null;
  /** Whether its game has been made. */
  readonly arranged: boolean;
  /** Those who lose it because they have withdrawn. */
  readonly leavers: readonly string[];
  /** How often its game has been called off: for a reopened result that it depends on, or to seat others. */
  readonly unpaired: number;
  /** The game that has taken the place of its first. */
  readonly reopenedAs?: string;
  /** False once the call has been taken back. */
  readonly timeCalled?: boolean;
}

/** Tables of the latest round that are to have other players. Their games must first be called off. */
export interface Reseating {
  readonly id: string;
  readonly round: number;
  readonly tables: readonly { readonly table: number; readonly pair: Pair }[];
}

/** A decided pairing that is to be taken up again. */
export interface Reopening extends PairingPlace {
  /** Its finished game, and the game that this is to go on as. Both are null if no game is reopened. */
  readonly from: string | null;
  readonly gameId: string | null;
  /** It undoes what a withdrawal did, and is not a scorer's correction. */
  readonly restores?: true;
}

export interface TournamentSetup {
  readonly name: string;
  readonly preset: string;
  readonly format: TournamentFormat;
  readonly moveSeconds: number | null;
  readonly rated: boolean;
  /** The most at a table. */
  readonly tableSize: number;
  readonly rankBy: RankBy;
  /** Of a Swiss or a rotation. Null leaves it to the number of entrants. */
  readonly rounds: number | null;
  readonly clubId: string | null;
}

export interface Tournament extends Omit<TournamentSetup, 'rounds'> {
  readonly id: string;
  readonly creator: string;
  /** Never shown. Its games' ids come from it. */
  readonly salt: string;
  readonly createdAt: string;
  readonly status: GameStatus;
  readonly cancelled: boolean;
  /** It was called off because nobody was left to run it. */
  readonly unattended?: boolean;
  /** Fixed at the start. One that was started by an earlier release has them only in its games. */
  readonly houseRules?: HouseRules | null;
  /** A round robin that was started by an earlier release has none, and keeps its order of rounds. */
  readonly schedule?: 'BERGER';
  /** In order of entry and, once it has started, of seeding. */
  readonly entrants: readonly string[];
  readonly withdrawn: readonly string[];
  /** Those of them who were withdrawn after the end. They get their place back if they return. */
  readonly struckOff: readonly string[];
  readonly roundCount: number | null;
  readonly rounds: readonly (readonly Pairing[])[];
  /** Asked for, and not yet granted or refused. They are answered in order, and nothing is paired meanwhile. */
  readonly reopenings: readonly Reopening[];
  /** Someone has come or gone since the latest round was seated, and it is yet to be seen whether that has begun. */
  readonly fieldChanged: boolean;
  /** Asked for, and not yet granted or refused. Nothing is paired meanwhile. */
  readonly reseating: Reseating | null;
  /** The ids of those that a turn got ahead of. */
  readonly refusedReseatings: readonly string[];
}

export const pairingAt = ({ rounds }: Tournament, { round, table }: PairingPlace): Pairing =>
  rounds[round - 1]![table]!;

export const entrantsIn = (pair: Pair): string[] => pair.filter((entrant) => entrant !== null);

export const pairOf = ([first, second, ...rest]: readonly string[]): Pair => [
  first ?? null,
  second ?? null,
  ...rest,
];

export const stayersIn = ({ entrants, withdrawn }: Tournament): string[] =>
  entrants.filter((entrant) => !withdrawn.includes(entrant));

/** Whether a round that has not begun is seated again when someone comes or goes. */
export const followsField = ({ format, tableSize }: Tournament): boolean =>
  format === 'ROTATION' || (format === 'SWISS' && tableSize > 2);

/** Whether a pairing's game is about to be called off, so that others can be seated. */
export const isBeingReseated = ({ reseating }: Tournament, { round, table }: PairingPlace): boolean =>
  reseating?.round === round && reseating.tables.some((each) => each.table === table);

export const isInPlay = ({ pair, result }: Pairing): boolean => result === null && pair[1] !== null;

export const awaitsPlayers = ({ pair, result }: Pairing): boolean => result === null && pair[0] === null;

export const wasPlayed = ({ gameId, unplayed }: Result): boolean => gameId !== null && !unplayed;

/** The same on every node and after any crash, so no game is made twice. */
export function gameIdFor({ salt }: Tournament, pairing: Pairing): string {
  const { round, table, unpaired, result, reopenedAs } = pairing;
  const place = unpaired > 0 ? `${round} ${table} ${unpaired}` : `${round} ${table}`;
  return result?.gameId ?? reopenedAs ?? repeatableId(salt, place);
}

/** For each table of a knockout's round, the table of the next that its winner goes on to. */
export const nextTables = ({ rounds, tableSize }: Tournament, round: number): number[] =>
  tableSizes(rounds[round - 1]!.length, tableSize).flatMap((size, next) => Array<number>(size).fill(next));

/** The later pairings of a knockout that this one's winner goes on to, the earliest first. */
export function dependentsOf(tournament: Tournament, { round, table }: PairingPlace): Pairing[] {
  if (tournament.format !== 'KNOCKOUT' || round === tournament.rounds.length) return [];
  const next = pairingAt(tournament, { round: round + 1, table: nextTables(tournament, round)[table]! });
  return [...(awaitsPlayers(next) ? [] : [next]), ...dependentsOf(tournament, next)];
}
