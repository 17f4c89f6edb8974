import { diceOf, endingOf, ENDINGS, type EndingRules, type Rules } from '@rollbook/rules';
import type { Chains } from './chains/chains.js';
import type { DiceSource, EndReason, SeatProgress, SeatSetup, SeedCommitment, Setup } from './events.js';
import type { GameResult, Proceedings } from './result.js';
import type { Sheet } from './sheet.js';
import type { Piggyback, TurnState } from './turn-state.js';

export type * from './turn-state.js';

export type SeatState = SeatSetup & SeatProgress;

interface Table extends Proceedings {
  /** As the first event has it, with its rules complete and any latecomers' seats. */
  readonly setup: Setup;
  /** The number of events so far. */
  readonly version: number;
  readonly seats: readonly SeatState[];
  /** Of the seed that the next throw comes from. */
  readonly seed: SeedCommitment;
  /** How many throws the server has made. */
  readonly rolls: number;
  readonly entropy: string;
  readonly chains: Chains;
  /** How many of the latest events left the position as it was, so that a move that did not see them still fits. */
  readonly quiet: number;
  /** The seat that took the first turn; rounds are counted from it. */
  readonly starter: number | null;
  /** The last turns end when play comes round to this seat. It reached the target, or it begins a play-off. */
  readonly closer: number | null;
  /** In a play-off, the number of the first turn of its present round. */
  readonly playOff: number | null;
  /** The present round of turns is the last. */
  readonly timeCalled: boolean;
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
  /** How many of the last seats were added after the game was made. */
  readonly latecomers: number;
  /** The seats that are out for not having passed the leader. */
  readonly beaten: readonly number[];
  /** By seat, the strategy that a bot made its first move by. */
  readonly strategies: Readonly<Record<number, string>>;
}

export type Game = Table &
  (
    | { readonly phase: 'WAITING' }
    | { readonly phase: 'ROLL_OFF' }
    | { readonly phase: 'PLAYING'; readonly turn: TurnState }
    | {
        readonly phase: 'FINISHED';
        readonly winner: number | null;
        readonly reason: EndReason;
        /** Null if the game counts for nothing. A game of one may still have a `winner`. */
        readonly result: GameResult | null;
      }
  );

export type GameInPlay = Extract<Game, { phase: 'PLAYING' }>;

export function diceSourceOf(setup: Pick<Setup, 'commitment'>): DiceSource {
  return setup.commitment === null ? 'TABLE' : 'SERVER';
}

/** Whether the throws say anything about the server's dice. */
export const thrownByServer = (setup: Setup): boolean => setup.commitment !== null && !setup.deviceDice;

export function fullHand(rules: Rules): number[] {
  return diceOf(rules).map((_, id) => id);
}

/** How the last turns go. A play-off is of whole turns, whatever the ending. */
export const endingIn = ({ setup, playOff }: Game): EndingRules =>
  playOff === null ? endingOf(setup.rules) : ENDINGS.LAST_TURN;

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

/** Whether the game is judged by the rules of the score sheet that came with version 3. */
export const hasThirdRules = ({ setup }: Game): boolean => setup.rulesVersion >= 3;

/** Whether a turn has been scored on its sheet. */
export const hasScore = ({ sheet }: Game): boolean => Boolean(sheet?.turn);

/** Whether a turn has been scored on its sheet, or the server has thrown for it. */
export const hasBegun = (game: Game): boolean => hasScore(game) || game.rolls > 0;

/** Whether a seat is a latecomer who left before playing a turn, as one who was added by mistake does. */
export function isTakenOff({ seats, resigned, latecomers }: Game, seat: number): boolean {
  const { busts, bestTurn } = seats[seat]!;
  return seat >= seats.length - latecomers && resigned.includes(seat) && busts + bestTurn === 0;
}

/** The version at which the game came to stand as it does. A player who sits down since changes no move. */
export const positionVersion = ({ version, quiet }: Game): number => version - quiet;

/** The seats of a score sheet that play again: those still at the table, unless that leaves no game. */
export function stayers(game: Game): number[] {
  const all = game.seats.map((_, seat) => seat).filter((seat) => !isTakenOff(game, seat));
  const stayed = all.filter((seat) => game.seats[seat]!.kind !== 'LOCAL' || !game.resigned.includes(seat));
  return game.sheet && stayed.length > 1 ? stayed : all;
}
