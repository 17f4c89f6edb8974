import { hasLeft, type EventData, type EventOf, type GameEvent } from './events.js';
import { termsOf, type Terms } from './terms.js';

/** All that a result needs besides the ending. It is small, so a projection can keep it in place of the game. */
export interface Proceedings {
  readonly terms: Terms;
  readonly createdAt: string;
  /** The date that a reopened game has kept, or that was stated. */
  readonly playedAt: string | null;
  /** Those that have not returned. */
  readonly resigned: readonly number[];
  readonly timedOut: readonly number[];
}

export interface SeatResult {
  /** From 1. Seats that are level share a place. Null if the seat is not credited. */
  readonly place: number | null;
  /** Whether it counts as a game for whoever held the seat. */
  readonly credited: boolean;
}

export interface GameResult {
  /** Null only in a stated tie, and in a solo game with server dice that was lost or given up. */
  readonly winner: number | null;
  /** The date on which it counts. */
  readonly playedAt: string;
  readonly seats: readonly SeatResult[];
}

type Ending = EventData['GameEnded'];

export function firstProceedings({ data, at }: EventOf<'GameCreated'>): Proceedings {
  return { terms: termsOf(data), createdAt: at, playedAt: null, resigned: [], timedOut: [] };
}

/** What an event changes in the proceedings, if anything. */
export function changeToProceedings(
  was: Proceedings,
  { type, data }: GameEvent,
): Partial<Proceedings> | null {
  // Before rules version 3 a reopening kept no date, and the game's creation is the nearest that there is.
  if (type === 'GameReopened') return { playedAt: data.playedAt ?? was.createdAt };
  if (type === 'ResultStated') return { playedAt: data.playedAt };
  if (type === 'SeatReturned') return { resigned: was.resigned.filter((seat) => seat !== data.seat) };
  if (type !== 'SeatWentOut' || !hasLeft(data.reason)) return null;
  const list = data.reason === 'RESIGNED' ? 'resigned' : 'timedOut';
  return { [list]: including(was[list], data.seat) };
}

/** A seat is listed once, so that no list grows with a forged record that repeats an event. */
export const including = (seats: readonly number[], seat: number): readonly number[] =>
  seats.includes(seat) ? seats : [...seats, seat];

export const seatsThatLeft = ({ resigned, timedOut }: Proceedings): number[] => [...resigned, ...timedOut];

/** The seats that lose a pairing by leaving it. Earlier releases timed out an idle sheet's seats, which is no forfeit. */
export function seatsThatForfeit(proceedings: Proceedings): readonly number[] {
  const { terms, resigned } = proceedings;
  if (!terms.fixedSeats) return [];
  return terms.idleness === 'ABANDON' ? resigned : seatsThatLeft(proceedings);
}

/** Before rules version 3, an ending could name the last seat left on a score sheet, whatever its total. */
export function rightfulWinner(
  proceedings: Proceedings,
  { winner, reason, standings }: Ending,
): number | null {
  const { terms, timedOut } = proceedings;
  if (winner === null || !terms.onTotals) return winner;
  if (terms.idleness === 'ABANDON' && timedOut.length > 0) return null;
  if (reason !== 'RESIGNED' && reason !== 'TIMED_OUT') return winner;
  const { score, bestTurn } = standings[winner]!;
  const leads = seatsThatLeft(proceedings).every((seat) => standings[seat]!.score < score);
  return leads && bestTurn > 0 ? winner : null;
}

/** For each seat, whether it is charged a game. Null if the game counts for nothing. */
function creditsOf(proceedings: Proceedings, ending: Ending, winner: number | null): boolean[] | null {
  const { standings, reason } = ending;
  const { onTotals, countsFor } = proceedings.terms;
  if (countsFor === 'NOTHING') return null;
  if (reason === 'STATED') return standings.map(() => true);
  if (!onTotals) {
    const lostAlone = standings.length === 1 && standings[0]!.turns > 0 && reason !== 'OPERATOR';
    return winner !== null || lostAlone ? standings.map(() => true) : null;
  }
  const played = standings.map(({ busts, bestTurn }, seat) => busts + bestTurn > 0 || seat === winner);
  const left = seatsThatLeft(proceedings);
  const atTheTable = played.filter((has, seat) => has || !left.includes(seat));
  return winner !== null && atTheTable.length > 1 ? played : null;
}

/** The one place where a finished game's result is worked out. Null if it has none, and counts for nothing. */
export function resultOf(proceedings: Proceedings, { data, at }: EventOf<'GameEnded'>): GameResult | null {
  const winner = rightfulWinner(proceedings, data);
  const credits = creditsOf(proceedings, data, winner);
  if (!credits) return null;
  const left = seatsThatLeft(proceedings);
  const tier = (seat: number): number => (seat === winner ? 2 : left.includes(seat) ? 0 : 1);
  const beats = (a: number, b: number): boolean =>
    (tier(a) - tier(b) || data.standings[a]!.score - data.standings[b]!.score) > 0;
  return {
    winner,
    playedAt: proceedings.playedAt ?? at,
    seats: credits.map((credited, seat) => ({
      credited,
      place: credited ? 1 + credits.filter((counts, other) => counts && beats(other, seat)).length : null,
    })),
  };
}
