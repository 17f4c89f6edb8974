import { createHmac } from 'node:crypto';
import { streams } from '@rollbook/read-models';
import type { Stream } from '../platform/index.js';
import { hashOfCode, SYMBOLS } from '../players/index.js';

/** What a code is for: one table of a tournament, or a score sheet and those that carry it on. */
export interface ScorerTable {
  /** The tournament, or the first sheet. */
  readonly ownerId: string;
  /** From 0. Null outside a tournament. */
  readonly table: number | null;
  readonly clubId: string | null;
  /** Its host, if it is no club's. */
  readonly creator: string | null;
}

/** A table's present code, and who has it. */
export interface Pass {
  readonly salt: string;
  /** The hosts who have seen the code. It works only while every one of them is a host. */
  readonly hosts: readonly string[];
  readonly scorers: readonly string[];
}

export type Passes = ReadonlyMap<ScorerTable['table'], Pass>;

export type ScorerEvent =
  | { type: 'ScorerCodeMade'; data: Pick<ScorerTable, 'table'> & { salt: string; playerId: string } }
  | { type: 'ScorerCodeShown' | 'ScorerJoined'; data: Pick<ScorerTable, 'table'> & { playerId: string } };

/** 80 bits, in groups that can be typed from a card. */
export function codeOf({ salt }: Pass): string {
  const bytes = createHmac('sha256', salt).update('scorer').digest().subarray(0, 16);
  const symbols = Array.from(bytes, (byte) => SYMBOLS[byte % SYMBOLS.length]).join('');
  return symbols.match(/.{4}/g)!.join('-');
}

function evolvePass(was: Pass, { type, data }: ScorerEvent): Pass {
  if (type === 'ScorerCodeMade') return { salt: data.salt, hosts: [data.playerId], scorers: [] };
  const list = type === 'ScorerJoined' ? 'scorers' : 'hosts';
  return { ...was, [list]: [...was[list], data.playerId] };
}

export const scorersStream = (ownerId: string): Stream<Passes> => ({
  name: streams.scorers(ownerId),
  initial: new Map(),
  evolve(passes, stored) {
    const event = stored as unknown as ScorerEvent;
    const { table } = event.data;
    return new Map(passes).set(table, evolvePass(passes.get(table)!, event));
  },
  weigh: (passes) => [...passes.values()].reduce((sum, { scorers }) => sum + 2 + scorers.length, 2),
});

/** Leads from a code, however it was typed, to its table. A code is too short to hold the table's id. */
export const codeStream = (code: string): Stream<ScorerTable | null> => ({
  name: streams.code(hashOfCode(code)),
  initial: null,
  evolve: (_, { data }) => data as unknown as ScorerTable,
  weigh: () => 3,
});
