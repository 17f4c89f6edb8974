import type { Tournament } from './tournament-stream.js';

export interface Standing {
  readonly entrant: string;
  /** Games that were played, and those of them won. */
  games: number;
  wins: number;
  points: number;
  tieBreak: number;
  /** The sum of their final totals. */
  score: number;
  byes: number;
  readonly met: string[];
  readonly beaten: string[];
  readonly withdrawn: boolean;
}

/** Best first: by points, the format's tie-break, the game between two who are still level, their scores, and seeding. */
export function standingsOf({ format, entrants, withdrawn, rounds }: Tournament): Standing[] {
  const none = { games: 0, wins: 0, points: 0, tieBreak: 0, score: 0, byes: 0 };
  const lines = new Map(
    entrants.map((entrant): [string, Standing] => [
      entrant,
      { entrant, ...none, met: [], beaten: [], withdrawn: withdrawn.includes(entrant) },
    ]),
  );
  for (const { pair, result } of rounds.flat()) {
    for (const [seat, entrant] of pair.entries()) {
      if (entrant === null) continue;
      const line = lines.get(entrant)!;
      const other = pair[1 - seat] ?? null;
      if (other === null) line.byes += 1;
      else line.met.push(other);
      if (!result) continue;
      const won = result.winner === entrant;
      // In a round robin everyone has the same number of byes.
      if (won && (other !== null || format !== 'ROUND_ROBIN')) line.points += 1;
      if (won && other !== null) line.beaten.push(other);
      if (result.gameId === null) continue;
      line.games += 1;
      line.wins += Number(won);
      line.score += result.scores[seat] ?? 0;
    }
  }
  const all = [...lines.values()];
  // Buchholz for a Swiss, and Sonneborn-Berger for a round robin.
  for (const line of all)
    line.tieBreak = { SWISS: line.met, ROUND_ROBIN: line.beaten, KNOCKOUT: [] }[format].reduce(
      (sum, other) => sum + lines.get(other)!.points,
      0,
    );
  const level = (a: Standing, b: Standing): boolean => a.points === b.points && a.tieBreak === b.tieBreak;
  const between = (a: Standing, b: Standing): number =>
    all.filter((line) => level(line, a)).length === 2
      ? Number(b.beaten.includes(a.entrant)) - Number(a.beaten.includes(b.entrant))
      : 0;
  return all.toSorted(
    (a, b) => b.points - a.points || b.tieBreak - a.tieBreak || between(a, b) || b.score - a.score,
  );
}
