import type { EndReason } from '@rollbook/game';
import { isDeepStrictEqual } from 'node:util';
import { text } from '@rollbook/messages';
import { DomainError } from '../platform/offline.js';
import type { TournamentEvent } from './evolve.js';
import { pairAgain, pairNext } from './pairing/index.js';
import {
  dependentsOf,
  entrantsIn,
  gameIdFor,
  isBeingReseated,
  isInPlay,
  pairingAt,
  type Pairing,
  type PairingPlace,
  type Reopening,
  type Result,
  type Tournament,
} from './state.js';

export interface Attendance {
  /** Of the entrants who were looked up, whether each is banned, erased, or removed from the club. */
  readonly gone: ReadonlyMap<string, boolean>;
  /** Whether it has an organiser who is neither banned nor erased. */
  readonly organised: boolean;
}

/** Withdraws whoever is gone, and calls off what nobody is left to run. A public one under way runs by itself. */
export function takeAttendance(tournament: Tournament, { gone, organised }: Attendance): TournamentEvent[] {
  const { status, cancelled, clubId, entrants, withdrawn, struckOff } = tournament;
  if (cancelled) return [];
  const events = entrants.flatMap((entrant): TournamentEvent[] => {
    if (gone.get(entrant) === true && !withdrawn.includes(entrant))
      return [{ type: 'EntrantWithdrew', data: { entrant } }];
    const back = gone.get(entrant) === false && struckOff.includes(entrant);
    return back ? [{ type: 'EntrantReturned', data: { entrant } }] : [];
  });
  const needsOrganiser = status === 'WAITING' || (status === 'PLAYING' && clubId !== null);
  return needsOrganiser && !organised
    ? [...events, { type: 'TournamentCancelled', data: { unattended: true } }]
    : events;
}

/** Pairs whatever can be paired, or ends the tournament. */
export function moveOn(tournament: Tournament): TournamentEvent[] {
  const { status, rounds, roundCount, reopenings, reseating } = tournament;
  if (status !== 'PLAYING' || reopenings.length > 0 || reseating) return [];
  if (rounds.some((round) => round.some(({ result }) => result === null)))
    return pairAgain(tournament).map((data) => ({ type: 'TablePaired', data }));
  const pairs = rounds.length === roundCount ? null : pairNext(tournament);
  return [
    pairs
      ? { type: 'RoundPaired', data: { round: rounds.length + 1, pairs } }
      : { type: 'TournamentEnded', data: {} },
  ];
}

/** Notes each round that these games complete. */
export function noteArranged(tournament: Tournament, made: ReadonlySet<string>): TournamentEvent[] {
  return tournament.rounds.flatMap((pairings, index): TournamentEvent[] => {
    const due = pairings.filter((pairing) => isInPlay(pairing) && !pairing.arranged);
    const complete = due.length > 0 && due.every((pairing) => made.has(gameIdFor(tournament, pairing)));
    return complete ? [{ type: 'RoundArranged', data: { round: index + 1 } }] : [];
  });
}

/** How a pairing's game ended. */
export interface PairingEnding {
  readonly gameId: string;
  /** Null if it has no result. */
  readonly winner: number | null;
  /** The seats that forfeit, by resigning or running out of time. */
  readonly left: readonly number[];
  /** Those of them that finished no turn. */
  readonly noShows: readonly number[];
  readonly scores: readonly number[];
  readonly reason: EndReason;
}

/** Whoever left loses. With no result and no forfeit, nobody wins. */
function winnerOf({ pair, leavers }: Pairing, { winner, left }: PairingEnding): string | null {
  const stayed = entrantsIn(pair).filter((_, seat) => !left.includes(seat));
  if (stayed.length < 2) return stayed.find((entrant) => !leavers.includes(entrant)) ?? null;
  return pair[winner ?? -1] ?? null;
}

/** Whether a pairing still waits for this game. */
function awaits(tournament: Tournament, place: PairingPlace, gameId: string): boolean {
  const pairing = pairingAt(tournament, place);
  if (!isInPlay(pairing) || gameIdFor(tournament, pairing) !== gameId) return false;
  // It may have ended only because it was called off. The caller tries again.
  if (tournament.reopenings.some((asked) => dependentsOf(tournament, asked).includes(pairing)))
    throw new DomainError('CONFLICT', text('A game that this one depends on is being reopened.'));
  if (isBeingReseated(tournament, place))
    throw new DomainError('CONFLICT', text('This table is being seated again.'));
  return true;
}

const decided = ({ round, table }: PairingPlace, result: Result): TournamentEvent[] => [
  { type: 'PairingDecided', data: { round, table, ...result } },
];

export function takeResult(
  tournament: Tournament,
  place: PairingPlace,
  ending: PairingEnding,
): TournamentEvent[] {
  const { gameId, scores, reason, left, noShows } = ending;
  if (!awaits(tournament, place, gameId)) return [];
  const pairing = pairingAt(tournament, place);
  const absent = (seat: number): boolean =>
    reason === 'TIMED_OUT' || pairing.leavers.includes(pairing.pair[seat]!);
  const [winner, seats] = [winnerOf(pairing, ending), pairing.pair.length];
  return decided(place, {
    winner,
    gameId,
    // A pairing of an earlier release may have taken a third seat.
    scores: scores.slice(0, seats),
    reason,
    ...((winner === null || noShows.filter(absent).length >= seats - 1) && { unplayed: true }),
    ...(seats > 2 && left.length > 0 && { left }),
  });
}

export const canBePlayed = ({ pair, leavers }: Pairing): boolean => pair.length - leavers.length >= 2;

/** Decides a pairing whose game was never made, if withdrawals have left too few to play it. */
export function walkOver(tournament: Tournament, place: PairingPlace, gameId: string): TournamentEvent[] {
  const pairing = pairingAt(tournament, place);
  const { pair, leavers, arranged } = pairing;
  if (arranged || canBePlayed(pairing) || !awaits(tournament, place, gameId)) return [];
  const winner = entrantsIn(pair).find((entrant) => !leavers.includes(entrant)) ?? null;
  return decided(place, { winner, gameId: null, scores: [] });
}

export function askReopening(tournament: Tournament, asked: Reopening): TournamentEvent[] {
  const { reopenings } = tournament;
  const pairing = pairingAt(tournament, asked);
  if (reopenings.some(({ gameId }) => gameId === asked.gameId) || pairing.reopenedAs === asked.gameId)
    return [];
  if (gameIdFor(tournament, pairing) !== asked.from)
    throw new DomainError(
      'CONFLICT',
      text('This game was called off, and is no longer part of its tournament.'),
    );
  requireSettled(tournament);
  return [{ type: 'ReopeningAsked', data: asked }];
}

export const reopeningUnderWay = (): DomainError =>
  new DomainError('CONFLICT', text('Another game of this tournament is being reopened. Try again.'));

/** Changes that span several streams go one at a time. */
export function requireSettled({ reopenings, reseating }: Tournament): void {
  if (reopenings.length > 0) throw reopeningUnderWay();
  if (reseating) throw new DomainError('CONFLICT', text('This round is being seated again. Try again.'));
}

/** It is `granted` once every game that depends on it has been called off. */
export function answerReopening(
  tournament: Tournament,
  asked: Reopening,
  granted: boolean,
): TournamentEvent[] {
  if (!isDeepStrictEqual(tournament.reopenings[0], asked)) return [];
  if (!granted) return [{ type: 'ReopeningRefused', data: {} }];
  const { round, table, gameId } = asked;
  const unpairings = dependentsOf(tournament, asked).map((later): TournamentEvent => ({
    type: 'TableUnpaired',
    data: { round: later.round, table: later.table },
  }));
  if (gameId !== null) return [{ type: 'PairingReopened', data: { round, table, gameId } }, ...unpairings];
  const { pair, result, leavers } = pairingAt(tournament, asked);
  const lostByWalkover =
    result?.gameId === null && leavers.some((each) => !tournament.withdrawn.includes(each));
  return [
    { type: 'PairingRestored', data: { round, table } },
    ...(lostByWalkover && pair[1] !== null
      ? [{ type: 'TablePaired', data: { round, table, pair } } as const]
      : []),
    ...unpairings,
  ];
}
