import { cardsOf, type CardEntry } from './cards.js';
import { meritsOf } from './merit.js';
import type { Tournament } from './state.js';

export interface EntrantStanding {
  readonly entrant: string;
  /** Shared by those who are level on everything. */
  readonly rank: number;
  /** Games that were played, and those of them won. */
  readonly games: number;
  readonly wins: number;
  readonly points: number;
  /** What the standings go by. */
  readonly merit: number;
  readonly tieBreak: number;
  /** The sum of their final totals. */
  readonly score: number;
  readonly withdrawn: boolean;
}

type UnrankedStanding = Omit<EntrantStanding, 'rank'> & { readonly card: readonly CardEntry[] };
type Cards = ReadonlyMap<string, readonly CardEntry[]>;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** In a round robin everyone has the same number of byes. */
const pointsOn = ({ format }: Tournament, card: readonly CardEntry[]): number =>
  card.filter(({ won, opponent }) => won && (opponent !== null || format !== 'ROUND_ROBIN')).length;

/**
 * Buchholz, by article 16 of FIDE's C.07 of 2024. An entrant's own unplayed round counts as an opponent with the
 * entrant's points. To their opponents, each round that they miss by leaving for good counts as half a point.
 */
function buchholz(tournament: Tournament, cards: Cards): (entrant: string) => number {
  const { rounds } = tournament;
  const paired = rounds.map((round) => new Set(round.flatMap(({ pair }) => pair)));
  const missed = (entrant: string): number[] =>
    paired.flatMap((entrants, index) => (entrants.has(entrant) ? [] : index + 1));
  const adjusted = new Map(
    [...cards].map(([entrant, card]) => {
      const lastPresent = card.findLast(({ played, won }) => played || won)?.round ?? 0;
      const left = tournament.withdrawn.includes(entrant);
      const draws = left ? missed(entrant).filter((round) => round > lastPresent).length : 0;
      return [entrant, pointsOn(tournament, card) + draws / 2];
    }),
  );
  return (entrant) => {
    const card = cards.get(entrant)!;
    const own = pointsOn(tournament, card);
    const met = card.map(({ played, opponent }) => (played ? adjusted.get(opponent!)! : own));
    return sum(met) + own * missed(entrant).length;
  };
}

function sonnebornBerger(tournament: Tournament, cards: Cards): (entrant: string) => number {
  const points = new Map([...cards].map(([entrant, card]) => [entrant, pointsOn(tournament, card)]));
  return (entrant) =>
    sum(cards.get(entrant)!.map(({ won, opponent }) => (won && opponent ? points.get(opponent)! : 0)));
}

/** Groups of equals, the highest first. */
function splitBy(
  lines: readonly UnrankedStanding[],
  value: (line: UnrankedStanding) => number,
): UnrankedStanding[][] {
  const values = lines.map(value);
  return [...new Set(values)]
    .sort((a, b) => b - a)
    .map((level) => lines.filter((_, index) => values[index] === level));
}

/**
 * Direct encounter, by article 6. If they have all met, the games among them decide. If not, someone goes first only
 * if no result of the missing games could catch them. Forfeits count in a round robin alone.
 */
function byEncounter(
  tied: readonly UnrankedStanding[],
  forfeitsCount: boolean,
): (readonly UnrankedStanding[])[] {
  if (tied.length < 2) return [tied];
  const among = new Set<string | null>(tied.map(({ entrant }) => entrant));
  const mutual = ({ card }: UnrankedStanding): CardEntry[] =>
    card.filter(({ opponent, played }) => among.has(opponent) && (played || forfeitsCount));
  const wins = (line: UnrankedStanding): number => mutual(line).filter(({ won }) => won).length;
  const missing = (line: UnrankedStanding): number =>
    tied.length - 1 - new Set(mutual(line).map(({ opponent }) => opponent)).size;
  let groups = splitBy(tied, wins);
  if (tied.some((line) => missing(line) > 0)) {
    const order = groups.flat();
    const caught = order.findIndex((line, place) =>
      order.slice(place + 1).some((other) => wins(other) + missing(other) >= wins(line)),
    );
    const clear = order.slice(0, caught === -1 ? undefined : caught);
    groups = [...clear.map((line) => [line]), tied.filter((line) => !clear.includes(line))];
  }
  return groups.length === 1 ? groups : groups.flatMap((group) => byEncounter(group, forfeitsCount));
}

/** Chess's tie-breaks are for wins in games of two. */
const isLikeChess = ({ format, tableSize, rankBy }: Tournament): boolean =>
  tableSize === 2 && rankBy === 'WINS' && format !== 'ROTATION';

function tieBreaks(tournament: Tournament, cards: Cards): (entrant: string) => number {
  const { format, rankBy } = tournament;
  if (format === 'KNOCKOUT') return () => 0;
  if (isLikeChess(tournament)) return (format === 'SWISS' ? buchholz : sonnebornBerger)(tournament, cards);
  const other = meritsOf(tournament, rankBy === 'WINS' ? 'POINTS' : 'WINS');
  return (entrant) => other.get(entrant) ?? 0;
}

/** Those who stayed come first. Then it goes by merit, the format's tie-break, direct encounter, and final totals. */
export function standingsOf(tournament: Tournament): EntrantStanding[] {
  const { format, withdrawn } = tournament;
  const cards = cardsOf(tournament);
  const merits = meritsOf(tournament, tournament.rankBy);
  const tieBreakOf = tieBreaks(tournament, cards);
  const lines = [...cards].map(([entrant, card]): UnrankedStanding => {
    const games = card.filter(({ total }) => total !== null);
    return {
      entrant,
      card,
      games: games.length,
      wins: games.filter(({ won }) => won).length,
      points: pointsOn(tournament, card),
      merit: merits.get(entrant) ?? 0,
      tieBreak: tieBreakOf(entrant),
      score: sum(games.map(({ total }) => total!)),
      withdrawn: withdrawn.includes(entrant),
    };
  });
  const groups = splitBy(lines, (line) => Number(!line.withdrawn))
    .flatMap((group) => splitBy(group, ({ merit }) => merit))
    .flatMap((group) => splitBy(group, ({ tieBreak }) => tieBreak))
    .flatMap((group) => (isLikeChess(tournament) ? byEncounter(group, format === 'ROUND_ROBIN') : [group]))
    .flatMap((group) => splitBy(group, ({ score }) => score));
  const standings: EntrantStanding[] = [];
  for (const group of groups) {
    const rank = standings.length + 1;
    standings.push(...group.map(({ card, ...line }) => ({ ...line, rank })));
  }
  return standings;
}

/**
 * A champion has stayed, and has won a game: at the table or by forfeit, but not by a bye. By points, it is enough
 * to have played one. A knockout is won in its final or not at all. In the other formats, the best of those who qualify win.
 */
export function championsOf(tournament: Tournament): string[] {
  const { status, cancelled, format, rounds, withdrawn } = tournament;
  if (status !== 'FINISHED' || cancelled) return [];
  const won = rounds.flat().filter(({ pair, result }) => pair[1] && result?.winner);
  const winners = new Set(
    won.flatMap(({ pair, result }) =>
      tournament.rankBy === 'POINTS' && result!.gameId ? pair : result!.winner,
    ),
  );
  const qualifies = (entrant: string): boolean => winners.has(entrant) && !withdrawn.includes(entrant);
  if (format === 'KNOCKOUT')
    return rounds
      .at(-1)!
      .flatMap(({ result }) => result?.winner ?? [])
      .filter(qualifies);
  const lines = standingsOf(tournament).filter(({ entrant }) => qualifies(entrant));
  return lines.flatMap(({ rank, entrant }) => (rank === lines[0]!.rank ? entrant : []));
}
