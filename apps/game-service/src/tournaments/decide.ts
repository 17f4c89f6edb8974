import { roundsFor } from '@rollbook/game';
import { msg, text, type Message } from '@rollbook/messages';
import type { HouseRules } from '@rollbook/rules';
import { badInput, DomainError, LIMITS, overLimit } from '../platform/offline.js';
import { bringBack, type Comeback } from './comeback.js';
import { after, type TournamentEvent } from './evolve.js';
import { moveOn, takeAttendance, type Attendance } from './progress.js';
import { hasLatestBegun, swap, type Begun, type Swap } from './reseating.js';
import { followsField, isInPlay, type Tournament } from './state.js';

export interface TournamentActor {
  readonly playerId: string;
  /** As it is now. A club's tournament has the club's organisers, and a public one its creator. */
  readonly role: 'ORGANISER' | 'PLAYER';
}

/** What is known outside the tournament when it starts. */
export interface Outset {
  readonly ratings: ReadonlyMap<string, number>;
  readonly houseRules: HouseRules | null;
  readonly attendance: Attendance;
}

interface Entry {
  readonly entrant: string;
  readonly comeback?: Comeback;
  readonly begun?: Begun;
}

export type TournamentCommand =
  | ({ readonly type: 'join' } & Entry)
  | ({ readonly type: 'swap'; readonly begun: Begun } & Swap)
  | { readonly type: 'callTime'; readonly round: number; readonly called: boolean }
  | { readonly type: 'withdraw'; readonly entrant: string }
  | ({ readonly type: 'start' } & Outset)
  | { readonly type: 'cancel' }
  | { readonly type: 'resume'; readonly attendance: Attendance };

const conflict = (message: string | Message): DomainError => new DomainError('CONFLICT', message);
const tooLate = ({ status }: Tournament): DomainError =>
  conflict(status === 'PLAYING' ? text('This tournament has started.') : text('This tournament is over.'));

function join(tournament: Tournament, { entrant, comeback, begun }: Entry): TournamentEvent[] {
  const { status, format, entrants, withdrawn, rounds, roundCount } = tournament;
  if (entrants.includes(entrant) && !withdrawn.includes(entrant)) return [];
  if (comeback && withdrawn.includes(entrant) && !tournament.cancelled)
    return bringBack(tournament, entrant, comeback);
  if (status === 'FINISHED') throw tooLate(tournament);
  if (withdrawn.includes(entrant)) return [{ type: 'EntrantReturned', data: { entrant } }];
  if (status === 'PLAYING' && format !== 'SWISS' && format !== 'ROTATION') throw tooLate(tournament);
  if (rounds.length === roundCount && (!followsField(tournament) || hasLatestBegun(tournament, begun)))
    throw conflict(text('The last round of this tournament has started.'));
  if (entrants.length >= LIMITS.entrants) throw overLimit('entrants', 'entrants in a tournament');
  return [{ type: 'EntrantJoined', data: { entrant } }];
}

function withdraw(tournament: Tournament, entrant: string): TournamentEvent[] {
  if (!tournament.entrants.includes(entrant) || tournament.withdrawn.includes(entrant)) return [];
  if (tournament.status === 'FINISHED') throw tooLate(tournament);
  return [{ type: 'EntrantWithdrew', data: { entrant } }];
}

/** It names its round, so one that comes late finds no game in play and changes nothing. */
function callTime(tournament: Tournament, round: number, called: boolean): TournamentEvent[] {
  const pairings = tournament.rounds[round - 1];
  if (tournament.cancelled) throw tooLate(tournament);
  if (!pairings) throw conflict(msg('Round {round} has not been paired.', { round }));
  const due = pairings.some((pairing) =>
    called ? isInPlay(pairing) && !pairing.timeCalled : pairing.timeCalled,
  );
  return due ? [{ type: called ? 'TimeCalled' : 'TimeCallLifted', data: { round } }] : [];
}

function cancel(tournament: Tournament): TournamentEvent[] {
  if (tournament.cancelled) return [];
  if (tournament.status === 'FINISHED') throw tooLate(tournament);
  return [{ type: 'TournamentCancelled', data: {} }];
}

/** Nobody was withdrawn while it was called off, so whoever has gone meanwhile is withdrawn now. */
export function resume(tournament: Tournament, attendance: Attendance): TournamentEvent[] {
  if (!tournament.cancelled) return [];
  if (!attendance.organised)
    throw conflict(text('Nobody is left to run this tournament, so it cannot be resumed.'));
  const status = tournament.rounds.length > 0 ? 'PLAYING' : 'WAITING';
  const events: TournamentEvent[] = [{ type: 'TournamentResumed', data: { status } }];
  return [...events, ...takeAttendance(after(tournament, events), attendance)];
}

/** Seeds by rating, and then by order of entry. */
function start(tournament: Tournament, { ratings, houseRules, attendance }: Outset): TournamentEvent[] {
  if (tournament.cancelled) throw tooLate(tournament);
  if (tournament.status !== 'WAITING') return [];
  const departures = takeAttendance(tournament, { ...attendance, organised: true });
  const { entrants, format, tableSize, roundCount } = after(tournament, departures);
  if (entrants.length < 2) throw conflict(text('A tournament needs at least two entrants.'));
  const seeding = entrants.toSorted((a, b) => (ratings.get(b) ?? 1500) - (ratings.get(a) ?? 1500));
  const rounds = roundsFor({ format, entrants: entrants.length, tableSize, rounds: roundCount });
  const events: TournamentEvent[] = [
    ...departures,
    {
      type: 'TournamentStarted',
      data: { seeding, rounds, houseRules, ...(format === 'ROUND_ROBIN' && { schedule: 'BERGER' }) },
    },
  ];
  return [...events, ...moveOn(after(tournament, events))];
}

/** What a person asks of a tournament. What follows by itself is in `progress.ts`. */
export function decideInTournament(
  tournament: Tournament,
  { playerId, role }: TournamentActor,
  command: TournamentCommand,
): TournamentEvent[] {
  const isPublic = tournament.clubId === null;
  const own = isPublic && 'entrant' in command && command.entrant === playerId;
  if (!own && role !== 'ORGANISER')
    throw new DomainError(
      'FORBIDDEN',
      isPublic
        ? text("Only the tournament's organiser can do this.")
        : text("Only the club's organisers can do this."),
    );
  switch (command.type) {
    case 'join':
      if (isPublic && !own) throw badInput('memberId', "is for a club's tournament only");
      return join(tournament, command);
    case 'swap':
      return swap(tournament, command, command.begun);
    case 'callTime':
      return callTime(tournament, command.round, command.called);
    case 'withdraw':
      return withdraw(tournament, command.entrant);
    case 'start':
      return start(tournament, command);
    case 'cancel':
      return cancel(tournament);
    case 'resume':
      return resume(tournament, command.attendance);
  }
}
