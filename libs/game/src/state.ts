import { diceGameOf, type Rules } from '@rollbook/rules';
import type { DiceSource, EndReason, SeatProgress, SeatSetup, Setup } from './events.js';
import type { Sheet } from './sheet.js';
import type { Piggyback, TurnState } from './turn-state.js';

export type * from './turn-state.js';

export type SeatState = SeatSetup & SeatProgress;

interface Table {
  /** As the first event has it, with its rules complete and any latecomers' seats. */
  readonly setup: Setup;
  readonly createdAt: string;
  /** The number of events so far. */
  readonly version: number;
  readonly seats: readonly SeatState[];
  /** How many throws the server has made. */
  readonly rolls: number;
  readonly entropy: string;
  /** The seat that took the first turn; rounds are counted from it. */
  readonly starter: number | null;
  readonly closer: number | null;
  /** What the latest turn left, from its bank until the next turn starts. */
  readonly banked: Piggyback | null;
  /** When the present wait began, and the milliseconds added to it since. */
  readonly clock: { readonly since: string; readonly extension: number };
  /** With table dice, the game before the latest move that can be undone. It holds the one before that in turn. */
  readonly undo: GameInPlay | null;
  /** Kept with table dice only, where a turn can be corrected. */
  readonly sheet: Sheet | null;
  /** How many have been made, undone or not. */
  readonly corrections: number;
  readonly resigned: readonly number[];
  /** By seat, the strategy that a bot made its first move by. */
  readonly strategies: Readonly<Record<number, string>>;
}

export type Game = Table &
  (
    | { readonly phase: 'WAITING' }
    | { readonly phase: 'ROLL_OFF' }
    | { readonly phase: 'PLAYING'; readonly turn: TurnState }
    | { readonly phase: 'FINISHED'; readonly winner: number | null; readonly reason: EndReason }
  );

export type GameInPlay = Extract<Game, { phase: 'PLAYING' }>;

export function diceSourceOf(setup: Setup): DiceSource {
  return setup.commitment === null ? 'TABLE' : 'SERVER';
}

export function fullHand(rules: Rules): number[] {
  return diceGameOf(rules).dice.map((_, id) => id);
}

/** The seats still in, in the order they play after `seat`, which itself comes last. */
export function seatsAfter(game: Game, seat: number): number[] {
  const count = game.seats.length;
  return game.seats.map((_, step) => (seat + 1 + step) % count).filter((next) => !game.seats[next]!.out);
}

export function seatsOf(game: Game, playerId: string | null): number[] {
  return game.seats.flatMap((seat, index) =>
    playerId !== null && seat.playerId === playerId ? [index] : [],
  );
}

/** With table dice, the creator may enter any seat's moves. */
export function keepsScore({ setup }: Game, playerId: string | null): boolean {
  return setup.creator === playerId && diceSourceOf(setup) === 'TABLE';
}

/** Of a player's seats, the one on turn, else the next to play, else the first. */
export function actingSeat(game: Game, playerId: string): number | undefined {
  const held = seatsOf(game, playerId);
  if (game.phase !== 'PLAYING' || held.length < 2) return held[0];
  const order = [game.turn.seat, ...seatsAfter(game, game.turn.seat)];
  return order.find((seat) => held.includes(seat)) ?? held[0];
}

/** The seat that a player's undo is for: the one that made the move, if it is theirs. */
export function undoingSeat(game: Game, playerId: string): number | undefined {
  const seat = game.undo?.turn.seat;
  return seat !== undefined && game.seats[seat]!.playerId === playerId ? seat : actingSeat(game, playerId);
}
