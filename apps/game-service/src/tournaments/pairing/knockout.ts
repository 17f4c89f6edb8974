import { snake, tableSizes, type Seats } from '@rollbook/game';
import { ordering } from 'brackets-manager';
import {
  awaitsPlayers,
  entrantsIn,
  nextTables,
  pairOf,
  type Pair,
  type PairingPlace,
  type Tournament,
} from '../state.js';
import { inSeatOrder } from './seat-order.js';
import { shareStarts } from './starts.js';

/** Those who come through to a table, or null while any is unknown. Nobody who has withdrawn comes through. */
function comingTo(tournament: Tournament, { round, table }: PairingPlace): Pair | null {
  const { rounds, withdrawn } = tournament;
  const next = nextTables(tournament, round - 1);
  const feeders = rounds[round - 2]!.filter((feeder) => next[feeder.table] === table);
  if (feeders.some(({ result }) => result === null)) return null;
  return pairOf(
    feeders.flatMap(({ result }) => result!.winner ?? []).filter((winner) => !withdrawn.includes(winner)),
  );
}

const seated = (tournament: Tournament, pairs: readonly Pair[], first = 0): Pair[] =>
  tournament.tableSize === 2
    ? shareStarts(tournament, pairs, first)
    : inSeatOrder(tournament, [pairs.map(entrantsIn)]);

/** Seeds at larger tables. The tables themselves are dealt out in the same way for the round after. */
function drawOf(count: number, tableSize: number): Seats {
  const sizes = tableSizes(count, tableSize);
  const ranks = sizes.length === 1 ? [0] : drawOf(sizes.length, tableSize).flat();
  return snake(
    sizes,
    ranks.map((_, rank) => ranks.indexOf(rank)),
  );
}

/** The best seeds get the byes, and meet last. */
export function knockout(tournament: Tournament): Pair[] {
  const { entrants, rounds, roundCount, tableSize } = tournament;
  const round = rounds.length + 1;
  if (round > 1) {
    const tables = [...new Set(nextTables(tournament, round - 1))];
    return seated(
      tournament,
      tables.map((table) => comingTo(tournament, { round, table })!),
    );
  }
  if (tableSize > 2)
    return seated(
      tournament,
      drawOf(entrants.length, tableSize).map((seeds) => pairOf(seeds.map((seed) => entrants[seed]!))),
    );
  const tables = Array.from({ length: 2 ** (roundCount! - 1) }, (_, table) => table);
  const draw = ordering.inner_outer(
    Array.from({ length: 2 * tables.length }, (_, seed) => entrants[seed] ?? null),
  );
  const pairs = tables.map((table): Pair => [draw[2 * table] ?? null, draw[2 * table + 1] ?? null]);
  // The lower seed starts the first game, or the last seed would never start one.
  return shareStarts(tournament, pairs, 1);
}

/** The tables that a reopened game unpaired, and whose players are known again. */
export function pairAgain(tournament: Tournament): (PairingPlace & { pair: Pair })[] {
  return tournament.rounds
    .flat()
    .filter(awaitsPlayers)
    .flatMap(({ round, table }) => {
      const pair = comingTo(tournament, { round, table });
      return pair ? { round, table, pair: seated(tournament, [pair], table)[0]! } : [];
    });
}
