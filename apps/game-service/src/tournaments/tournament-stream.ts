import { isUnreadable } from '@rollbook/event-store';
import type { EndReason, GameStatus } from '@rollbook/game';
import { shownName, streams } from '@rollbook/read-models';
import { DomainError, type Stream } from '../platform/offline.js';

export type Format = 'ROUND_ROBIN' | 'SWISS' | 'KNOCKOUT';

/** An entrant is a player's id or, in a club's tournament, a member's. */
export type Pair = readonly [string, string | null];

export interface Result {
  readonly winner: string | null;
  /** Null for a bye, and for a game that a withdrawal left unplayed. */
  readonly gameId: string | null;
  readonly scores: readonly number[];
  readonly reason?: EndReason;
}

export interface Pairing {
  /** With no second, it is a bye. */
  readonly pair: Pair;
  readonly result: Result | null;
  /** The game that has taken the place of its first. */
  readonly reopenedAs?: string;
}

export interface TournamentSetup {
  readonly name: string;
  readonly preset: string;
  readonly format: Format;
  readonly moveSeconds: number | null;
  readonly rated: boolean;
  /** Of a Swiss. Null leaves it to the number of entrants. */
  readonly rounds: number | null;
  readonly clubId: string | null;
}

export interface Tournament extends Omit<TournamentSetup, 'rounds'> {
  readonly id: string;
  readonly creator: string;
  /** Never shown. Its games' ids come from it. */
  readonly salt: string;
  readonly createdAt: string;
  readonly status: GameStatus;
  readonly cancelled: boolean;
  /** In order of entry and, once it has started, of seeding. */
  readonly entrants: readonly string[];
  readonly withdrawn: readonly string[];
  readonly roundCount: number | null;
  readonly rounds: readonly (readonly Pairing[])[];
  /** The last round whose games have all been made. */
  readonly arranged: number;
}

export type TournamentEvent =
  | { type: 'TournamentCreated'; data: TournamentSetup & Pick<Tournament, 'creator' | 'salt'> }
  | { type: 'EntrantJoined' | 'EntrantWithdrew'; data: { entrant: string } }
  | { type: 'TournamentStarted'; data: { seeding: readonly string[]; rounds: number } }
  | { type: 'RoundPaired'; data: { round: number; pairs: readonly Pair[] } }
  | { type: 'RoundArranged'; data: { round: number } }
  | { type: 'PairingDecided'; data: Result & { round: number; table: number } }
  | { type: 'PairingReopened'; data: { round: number; table: number; gameId: string } }
  | { type: 'TournamentEnded' | 'TournamentCancelled'; data: object };

function withPairing(was: Tournament, round: number, table: number, change: Partial<Pairing>): Tournament {
  const pairings = was.rounds[round - 1]!;
  const changed = pairings.with(table, { ...pairings[table]!, ...change });
  return { ...was, rounds: was.rounds.with(round - 1, changed) };
}

export function evolveTournament(was: Tournament, { type, data }: TournamentEvent): Tournament {
  switch (type) {
    case 'TournamentCreated':
      return { ...was, ...data, name: shownName(data.name), roundCount: data.rounds, rounds: [] };
    case 'EntrantJoined':
      return { ...was, entrants: [...was.entrants, data.entrant] };
    case 'EntrantWithdrew':
      return was.status === 'WAITING'
        ? { ...was, entrants: was.entrants.filter((each) => each !== data.entrant) }
        : { ...was, withdrawn: [...was.withdrawn, data.entrant] };
    case 'TournamentStarted':
      return { ...was, status: 'PLAYING', entrants: data.seeding, roundCount: data.rounds };
    case 'RoundPaired': {
      const pairing = (pair: Pair): Pairing => ({
        pair,
        result: pair[1] === null ? { winner: pair[0], gameId: null, scores: [] } : null,
      });
      return { ...was, rounds: [...was.rounds, data.pairs.map(pairing)] };
    }
    case 'RoundArranged':
      return { ...was, arranged: data.round };
    case 'PairingDecided': {
      const { round, table, ...result } = data;
      return withPairing(was, round, table, { result });
    }
    case 'PairingReopened': {
      const reopened = withPairing(was, data.round, data.table, { result: null, reopenedAs: data.gameId });
      return was.cancelled ? reopened : { ...reopened, status: 'PLAYING' };
    }
    case 'TournamentEnded':
    case 'TournamentCancelled':
      return { ...was, status: 'FINISHED', cancelled: type === 'TournamentCancelled' };
  }
}

export const tournamentStream = (id: string): Stream<Tournament | null> => ({
  name: streams.tournament(id),
  initial: null,
  evolve(was, event) {
    const blank = {
      id,
      createdAt: event.at,
      status: 'WAITING',
      cancelled: false,
      entrants: [],
      withdrawn: [],
      arranged: 0,
    };
    const next: Tournament | false | undefined =
      !isUnreadable(event.data) &&
      evolveTournament(was ?? (blank as unknown as Tournament), event as unknown as TournamentEvent);
    if (next) return next;
    throw new DomainError(
      'UNAVAILABLE',
      `This tournament's stored events cannot be read from version ${event.version}. They are damaged, or newer than this server.`,
    );
  },
  weigh: (tournament) => 5 + (tournament ? tournament.entrants.length * (1 + tournament.rounds.length) : 0),
});
