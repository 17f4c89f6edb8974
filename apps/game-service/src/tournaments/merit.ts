import { entrantsIn, type Pairing, type RankBy, type Tournament } from './state.js';

/** What each entrant has earned, for those who have earned anything. */
export type Merits = ReadonlyMap<string, number>;

type Earning = readonly [entrant: string, amount: number];

const sizeOf = ({ pair }: Pairing): number => entrantsIn(pair).length;
const fullSize = (pairings: readonly Pairing[]): number =>
  pairings.reduce((most, each) => Math.max(most, sizeOf(each)), 2);

function summed(earnings: readonly Earning[], unit = 1): Merits {
  const sums = new Map<string, number>();
  for (const [entrant, amount] of earnings) sums.set(entrant, (sums.get(entrant) ?? 0) + amount);
  return new Map([...sums].map(([entrant, sum]) => [entrant, sum / unit]));
}

/** The pairings that someone won. In a round robin everyone has the same number of byes, so those count for nothing. */
const wonIn = ({ format }: Tournament, pairings: readonly Pairing[]): Pairing[] =>
  pairings.filter((pairing) => pairing.result?.winner && (sizeOf(pairing) > 1 || format !== 'ROUND_ROBIN'));

/**
 * A win counts in proportion to its table, so every seat is worth the same before the game. That makes a rotation's
 * bye half a win. A Swiss gives a whole one, as chess does, and in a knockout every win is one more round survived.
 */
function byWins(tournament: Tournament): Merits {
  const { format, rounds } = tournament;
  const full = fullSize(rounds.flat());
  const worth = (pairing: Pairing): number =>
    format === 'KNOCKOUT' || (format === 'SWISS' && sizeOf(pairing) === 1) ? full : sizeOf(pairing);
  return summed(
    wonIn(tournament, rounds.flat()).map((pairing) => [pairing.result!.winner!, worth(pairing)]),
    full,
  );
}

/** Whether its winner had nobody left to play. */
const wasGiven = ({ result }: Pairing): boolean =>
  result!.gameId === null || result!.reason === 'RESIGNED' || result!.reason === 'TIMED_OUT';

/** The average total of those who played to the end, or 0. */
function averageAt(pairings: readonly Pairing[]): number {
  const totals = pairings.flatMap(({ result }) =>
    result!.scores.filter((_, seat) => !result!.left?.includes(seat)),
  );
  return totals.length === 0 ? 0 : totals.reduce((a, b) => a + b) / totals.length;
}

/**
 * A game lasts longer at a smaller table, so those totals are scaled to the full tables' average. One odd game must
 * not decide the night, so the scale goes no further than the tables' sizes differ.
 */
function totalsIn(tournament: Tournament, round: readonly Pairing[]): Earning[] {
  const [won, full] = [wonIn(tournament, round), fullSize(round)];
  const played = won.filter((pairing) => !wasGiven(pairing));
  const atFull = averageAt(played.filter((pairing) => sizeOf(pairing) === full));
  const atSmall = averageAt(played.filter((pairing) => sizeOf(pairing) < full));
  const ratio = atFull > 0 && atSmall > 0 ? atFull / atSmall : 1;
  return won.flatMap((pairing) => {
    const [size, { scores, winner }] = [sizeOf(pairing), pairing.result!];
    const scale = Math.min(Math.max(ratio, size / full), full / size);
    return entrantsIn(pairing.pair).map((entrant, seat): Earning => {
      const total = (scores[seat] ?? 0) * scale;
      const given = entrant === winner && wasGiven(pairing);
      return [entrant, Math.round(given ? Math.max(total, atFull || atSmall) : total)];
    });
  });
}

export const meritsOf = (tournament: Tournament, rankBy: RankBy): Merits =>
  rankBy === 'WINS'
    ? byWins(tournament)
    : summed(tournament.rounds.flatMap((round) => totalsIn(tournament, round)));
