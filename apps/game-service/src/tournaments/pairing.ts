import { helpers, ordering } from 'brackets-manager';
import blossom from 'edmonds-blossom-fixed';
import { standingsOf, type Standing } from './standings.js';
import type { Format, Pair, Tournament } from './tournament-stream.js';

export function roundsFor(format: Format, entrants: number, asked: number | null): number {
  const everyone = entrants - 1 + (entrants % 2);
  if (format === 'ROUND_ROBIN') return everyone;
  return Math.min((format === 'SWISS' && asked) || Math.ceil(Math.log2(entrants)), everyone);
}

function pairsOf(places: readonly (string | null)[]): Pair[] {
  return places.flatMap((first, index): Pair[] => {
    const second = places[index + 1] ?? null;
    return index % 2 === 1 ? [] : [first === null ? [second!, null] : [first, second]];
  });
}

function roundRobin({ entrants, rounds }: Tournament): Pair[] {
  const pairs: Pair[] = helpers.makeRoundRobinMatches([...entrants])[rounds.length]!;
  const resting = entrants.filter((entrant) => !pairs.some((pair) => pair.includes(entrant)));
  return [...pairs, ...pairsOf(resting)];
}

/** The best seeds get the byes, and meet last. */
function knockout({ entrants, rounds, roundCount }: Tournament): Pair[] {
  if (rounds.length > 0) return pairsOf(rounds.at(-1)!.map(({ result }) => result!.winner));
  return pairsOf(
    ordering.inner_outer(Array.from({ length: 2 ** roundCount! }, (_, seed) => entrants[seed] ?? null)),
  );
}

/** How far down the table an opponent is looked for. It keeps a round of 256 to a fraction of a second. */
const REACH = 40;
const [BEST, REPEAT, POINT] = [1e9, 1e8, 1e4];

/** The matching with the fewest repeats, then the closest points, then the closest places. */
function swiss(tournament: Tournament): Pair[] {
  const lines = standingsOf(tournament).filter(({ withdrawn }) => !withdrawn);
  const costOf = (a: Standing, b: Standing, apart: number): number =>
    (a.met.includes(b.entrant) ? REPEAT : 0) + POINT * (a.points - b.points) ** 2 + apart;
  const edges = lines.flatMap((line, place) =>
    lines
      .slice(place + 1, place + 1 + REACH)
      .map((other, gap): [number, number, number] => [
        place,
        place + 1 + gap,
        BEST - costOf(line, other, gap),
      ]),
  );
  // The bye is one more opponent, who is below everyone and can be met once.
  if (lines.length % 2 === 1)
    edges.push(
      ...lines.map(({ byes, points }, place): [number, number, number] => [
        place,
        lines.length,
        BEST - (byes > 0 ? REPEAT : 0) - POINT * points ** 2 - (lines.length - place),
      ]),
    );
  const partners = blossom(edges, true);
  const pairs = lines.flatMap(({ entrant }, place): Pair[] =>
    partners[place]! > place ? [[entrant, lines[partners[place]!]?.entrant ?? null]] : [],
  );
  return pairs.toSorted((a, b) => Number(a[1] === null) - Number(b[1] === null));
}

/** The next round. Every earlier game must be decided. */
export const pairNext = (tournament: Tournament): Pair[] =>
  ({ ROUND_ROBIN: roundRobin, SWISS: swiss, KNOCKOUT: knockout })[tournament.format](tournament);
