import { DomainError, LIMITS, overLimit } from '../platform/offline.js';
import { pairNext, roundsFor } from './pairing.js';
import {
  evolveTournament,
  type Pair,
  type Result,
  type Tournament,
  type TournamentEvent,
} from './tournament-stream.js';

const conflict = (message: string): DomainError => new DomainError('CONFLICT', message);
const tooLate = ({ status }: Tournament): DomainError =>
  conflict(status === 'PLAYING' ? 'This tournament has started.' : 'This tournament is over.');

export function join(tournament: Tournament, entrant: string): TournamentEvent[] {
  if (tournament.entrants.includes(entrant)) return [];
  if (tournament.status !== 'WAITING') throw tooLate(tournament);
  if (tournament.entrants.length >= LIMITS.entrants) throw overLimit('entrants', 'entrants in a tournament');
  return [{ type: 'EntrantJoined', data: { entrant } }];
}

export function withdraw(tournament: Tournament, entrant: string): TournamentEvent[] {
  if (!tournament.entrants.includes(entrant) || tournament.withdrawn.includes(entrant)) return [];
  if (tournament.status === 'FINISHED') throw tooLate(tournament);
  return [{ type: 'EntrantWithdrew', data: { entrant } }];
}

export function cancel(tournament: Tournament): TournamentEvent[] {
  if (tournament.cancelled) return [];
  if (tournament.status === 'FINISHED') throw tooLate(tournament);
  return [{ type: 'TournamentCancelled', data: {} }];
}

/** Seeds by rating, and then by order of entry. */
export function start(tournament: Tournament, ratings: ReadonlyMap<string, number>): TournamentEvent[] {
  const { status, entrants, format, roundCount } = tournament;
  if (tournament.cancelled) throw tooLate(tournament);
  if (status !== 'WAITING') return [];
  if (entrants.length < 2) throw conflict('A tournament needs at least two entrants.');
  const seeding = entrants.toSorted((a, b) => (ratings.get(b) ?? 1500) - (ratings.get(a) ?? 1500));
  const started = {
    type: 'TournamentStarted',
    data: { seeding, rounds: roundsFor(format, entrants.length, roundCount) },
  } as const;
  return [started, ...moveOn(evolveTournament(tournament, started))];
}

/** Pairs the next round, or ends the tournament, once every game so far is decided. */
export function moveOn(tournament: Tournament): TournamentEvent[] {
  const { status, rounds, roundCount, entrants, withdrawn, format } = tournament;
  const unfinished = rounds.findLast((round) => round.some(({ result }) => result === null));
  if (status !== 'PLAYING' || unfinished) return [];
  if (rounds.length === roundCount || (format === 'SWISS' && entrants.length - withdrawn.length < 2))
    return [{ type: 'TournamentEnded', data: {} }];
  return [{ type: 'RoundPaired', data: { round: rounds.length + 1, pairs: pairNext(tournament) } }];
}

/** A knockout needs a winner, so with none the better seed of those still in goes through. */
function winnerOf(
  { format, entrants, withdrawn }: Tournament,
  pair: Pair,
  winner: string | null,
): string | null {
  if (winner !== null || format !== 'KNOCKOUT') return winner;
  const seeded = entrants.filter((entrant) => pair.includes(entrant));
  return seeded.find((entrant) => !withdrawn.includes(entrant)) ?? seeded[0]!;
}

/** Whether a result can still be changed, as when its game is reopened. */
export const mayChange = ({ format, rounds }: Tournament, round: number): boolean =>
  format !== 'KNOCKOUT' || round === rounds.length;

/** The pairing's result is withdrawn until this game ends. */
export function reopenPairing(
  tournament: Tournament,
  round: number,
  table: number,
  gameId: string,
): TournamentEvent[] {
  const { result, reopenedAs } = tournament.rounds[round - 1]![table]!;
  if (gameId === reopenedAs || gameId === result?.gameId || !mayChange(tournament, round)) return [];
  return [{ type: 'PairingReopened', data: { round, table, gameId } }];
}

export function decidePairing(
  tournament: Tournament,
  round: number,
  table: number,
  given: Result,
): TournamentEvent[] {
  const { pair, result } = tournament.rounds[round - 1]![table]!;
  if (result && (given.gameId === null || given.gameId === result.gameId || !mayChange(tournament, round)))
    return [];
  return [
    {
      type: 'PairingDecided',
      data: { round, table, ...given, winner: winnerOf(tournament, pair, given.winner) },
    },
  ];
}
