import { improve, inTables, rotate, snake, tableSizes, type Room, type Seats } from '@rollbook/game';
import { meritsOf } from '../merit.js';
import { entrantsIn, stayersIn, type Pair, type Pairing, type Tournament } from '../state.js';
import { inSeatOrder } from './seat-order.js';

/** `present` is the round as it is seated now, if it is being seated again. */
function roomOf({ rounds }: Tournament, field: readonly string[], present?: readonly Pairing[]): Room {
  const places = new Map(field.map((entrant, place) => [entrant, place]));
  const past = rounds.map((round) =>
    round
      .map(({ pair }) => entrantsIn(pair).map((entrant) => places.get(entrant) ?? -1))
      .filter(({ length }) => length > 0),
  );
  const seatedAt = present && field.map((entrant) => present.findIndex(({ pair }) => pair.includes(entrant)));
  return { count: field.length, past, seatedAt };
}

const named = (field: readonly string[], rounds: readonly Seats[]): string[][][] =>
  rounds.map((round) => round.map((table) => table.map((place) => field[place]!)));

export function rotation(tournament: Tournament, present?: readonly Pairing[]): Pair[] | null {
  const field = stayersIn(tournament);
  if (field.length < 2) return null;
  const rounds = rotate(roomOf(tournament, field, present), tournament.tableSize, tournament.roundCount!);
  return inSeatOrder(tournament, named(field, rounds));
}

/** Those who stand near each other share a table, as far as that needs no second meeting. */
export function swissTables(tournament: Tournament, present?: readonly Pairing[]): Pair[] | null {
  const merits = meritsOf(tournament, tournament.rankBy);
  const meritOf = (entrant: string): number => merits.get(entrant) ?? 0;
  const field = stayersIn(tournament).sort((a, b) => meritOf(b) - meritOf(a));
  if (field.length < 2) return null;
  const sizes = tableSizes(field.length, tournament.tableSize);
  const [top, bottom] = [meritOf(field[0]!), meritOf(field.at(-1)!)];
  const levels = field.map((entrant) => (meritOf(entrant) - bottom) / (top - bottom || 1));
  const start = top === bottom ? snake(sizes) : inTables([...field.keys()], sizes);
  return inSeatOrder(
    tournament,
    named(field, improve({ ...roomOf(tournament, field, present), levels }, [start])),
  );
}
