import { isDeepStrictEqual } from 'node:util';
import { msg, text, type Message } from '@rollbook/messages';
import { badInput, DomainError } from '../platform/offline.js';
import type { TournamentEvent } from './evolve.js';
import { seatAgain } from './pairing/index.js';
import { requireSettled } from './progress.js';
import {
  entrantsIn,
  pairingAt,
  pairOf,
  stayersIn,
  type Pairing,
  type Reseating,
  type Tournament,
} from './state.js';

/** The tables of one round whose games have a turn or have ended, as was looked up a moment ago. */
export interface Begun {
  readonly round: number;
  readonly tables: readonly number[];
}

export interface Swap {
  readonly id: string;
  readonly round: number;
  readonly first: string;
  readonly second: string;
}

/** Anyone can enter and leave a public tournament, and must not be able to hold a round up for ever in that way. */
const MAX_PUBLIC_RESEATINGS = 10;

const conflict = (message: string | Message): DomainError => new DomainError('CONFLICT', message);

export const tooLateToSwap = (): DomainError =>
  conflict(text('One of their games has begun, so these two can no longer be swapped.'));

export const hasLatestBegun = ({ rounds }: Tournament, begun?: Begun): boolean =>
  begun?.round !== rounds.length || begun.tables.length > 0;

export function swap(
  tournament: Tournament,
  { id, round, first, second }: Swap,
  begun: Begun,
): TournamentEvent[] {
  const { status, format, rounds, withdrawn } = tournament;
  if (status !== 'PLAYING') throw conflict(text('This tournament is not under way.'));
  if (round !== rounds.length || round !== begun.round)
    throw conflict(
      msg('Only the present round can be changed, and that is round {round}.', { round: rounds.length }),
    );
  if (first === second) throw badInput('second', 'must be someone other than first');
  const tableOf = (field: string, entrant: string): Pairing => {
    const pairing = rounds.at(-1)!.find(({ pair }) => pair.includes(entrant));
    if (!pairing || withdrawn.includes(entrant))
      throw badInput(field, 'must have a seat or a bye in this round');
    return pairing;
  };
  const pairings = [...new Set([tableOf('first', first), tableOf('second', second)])];
  if (pairings.length > 1 && format === 'ROUND_ROBIN')
    throw conflict(
      text('In a round robin everyone meets once, so only two at the same table can be swapped.'),
    );
  if (pairings.length > 1 && format === 'KNOCKOUT' && round > 1)
    throw conflict(
      text(
        "After a knockout's first round the tables follow from the draw, so only two at the same table can be swapped.",
      ),
    );
  if (pairings.some(({ table }) => begun.tables.includes(table))) throw tooLateToSwap();
  requireSettled(tournament);
  if (tournament.fieldChanged) throw conflict(text('This round is being seated again. Try again.'));
  const other = (entrant: string): string =>
    entrant === first ? second : entrant === second ? first : entrant;
  const tables = pairings.map(({ table, pair }) => ({ table, pair: pairOf(entrantsIn(pair).map(other)) }));
  return [{ type: 'ReseatingAsked', data: { id, round, tables } }];
}

/** After someone has come or gone, the latest round is seated again unless it has begun. */
export function followField(tournament: Tournament, begun: Begun): TournamentEvent[] {
  const { status, clubId, rounds, fieldChanged, reseating, reopenings } = tournament;
  if (!fieldChanged || status !== 'PLAYING' || reseating || reopenings.length > 0) return [];
  // A later round has been paired since the look-up.
  if (begun.round !== rounds.length) return [];
  const [pairings, stayers] = [rounds.at(-1)!, stayersIn(tournament)];
  const seated = pairings.flatMap(({ pair }) => entrantsIn(pair));
  const wornOut = clubId === null && pairings.some(({ unpaired }) => unpaired >= MAX_PUBLIC_RESEATINGS);
  const fits = isDeepStrictEqual(seated.sort(), stayers.toSorted());
  if (begun.tables.length > 0 || stayers.length < 2 || fits || wornOut)
    return [{ type: 'SeatingKept', data: {} }];
  const pairs = seatAgain(tournament);
  const tables = Array.from({ length: Math.max(pairs.length, pairings.length) }, (_, table) => ({
    table,
    pair: pairs[table] ?? pairOf([]),
  })).filter(({ table, pair }) => !isDeepStrictEqual(pair.toSorted(), pairings[table]?.pair.toSorted()));
  return [{ type: 'ReseatingAsked', data: { id: 'field', round: rounds.length, tables } }];
}

/** It is granted if no game stood in its way. If one did, those `calledOff` before it are made anew. */
export function answerReseating(
  tournament: Tournament,
  asked: Reseating,
  { granted, calledOff }: { readonly granted: boolean; readonly calledOff: readonly number[] },
): TournamentEvent[] {
  if (!isDeepStrictEqual(tournament.reseating, asked)) return [];
  if (granted) return [{ type: 'RoundReseated', data: asked }];
  const tables = calledOff.map((table) => ({ table, pair: pairingAt(tournament, { ...asked, table }).pair }));
  return [{ type: 'RoundReseated', data: { ...asked, tables, refused: true } }];
}
