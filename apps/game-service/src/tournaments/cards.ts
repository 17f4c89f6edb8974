import { wasPlayed, type Tournament } from './state.js';

/** One round on an entrant's card. */
export interface CardEntry {
  readonly round: number;
  /** Null for a bye. At a larger table, one of the others. */
  readonly opponent: string | null;
  readonly started: boolean;
  readonly won: boolean;
  readonly played: boolean;
  /** Their final total. Null if no game counts. */
  readonly total: number | null;
}

/** Each entrant's decided pairings, in order, as on a chess player's pairing card. */
export function cardsOf({ entrants, rounds }: Tournament): Map<string, CardEntry[]> {
  const cards = new Map(entrants.map((entrant): [string, CardEntry[]] => [entrant, []]));
  for (const { round, pair, result } of rounds.flat())
    for (const [seat, entrant] of pair.entries()) {
      if (entrant === null || result === null) continue;
      const counts = result.gameId !== null && result.winner !== null && result.reason !== 'ABANDONED';
      cards.get(entrant)!.push({
        round,
        opponent: pair[seat === 0 ? 1 : 0] ?? null,
        started: seat === 0,
        won: result.winner === entrant,
        played: wasPlayed(result),
        total: counts ? (result.scores[seat] ?? 0) : null,
      });
    }
  return cards;
}
