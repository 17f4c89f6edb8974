import type { Die, Face, HouseRules, Rules } from '@rollbook/rules';
import type { TurnState } from './turn-state.js';

/** The rules of a new game, and the newest that this release can judge. */
export const RULES_VERSION = 3;
export const MAX_SEATS = 8;
/** With table dice. */
export const MAX_TABLE_SEATS = 16;
/** The `maxEvents` of a new game. So many of the longest events must still fit a record file. */
export const MAX_EVENTS = 50_000;

export type SeatKind = 'LOCAL' | 'OPEN' | 'BOT';
/** Weakest first. */
export const BOT_LEVELS = ['CASUAL', 'STEADY', 'MASTER'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
export type DiceSource = 'SERVER' | 'TABLE';
export const OUT_REASONS = ['RESIGNED', 'SUPERNOVA', 'TIMED_OUT', 'BEATEN'] as const;
export type OutReason = (typeof OUT_REASONS)[number];
/** Whether a seat went out by leaving the game, and not by a throw or a bank. */
export const hasLeft = (reason: OutReason): boolean => reason === 'RESIGNED' || reason === 'TIMED_OUT';
export const END_REASONS = [
  ...OUT_REASONS,
  'TARGET_REACHED',
  'HIGHEST_TOTAL',
  'INSTANT_WIN',
  'ABANDONED',
  'EVENT_LIMIT',
  'STOPPED',
  'OPERATOR',
  'DECLINED',
  'STATED',
] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface SeatSetup {
  readonly kind: SeatKind;
  readonly playerId: string | null;
  readonly level: BotLevel | null;
}

export interface Setup {
  readonly preset: string;
  readonly houseRules: HouseRules | null;
  readonly rules: Rules;
  readonly rulesVersion: number;
  readonly seats: readonly SeatSetup[];
  /** For each seat, the one player who may take it. Left out if no seat is kept. */
  readonly keptFor?: readonly (string | null)[];
  /** A pairing, which takes no latecomer. */
  readonly fixedSeats?: true;
  /** It was played elsewhere, and only its result is entered. */
  readonly stated?: true;
  /** A player's own device made the seed and threw the dice, so nothing is proved about them. */
  readonly deviceDice?: true;
  readonly rated?: true;
  /** The players may be given hints and warnings. */
  readonly coach?: true;
  readonly practice?: Practice;
  readonly creator: string;
  readonly listed: boolean;
  readonly moveSeconds: number | null;
  /** How long the game waits for its start and, with no `moveSeconds`, for a move. Without it, for ever. */
  readonly idleSeconds?: number;
  /** The command that brings the game to this many events is its last. Without it, there is no limit. */
  readonly maxEvents?: number;
  /** Null for table dice. */
  readonly commitment: string | null;
  /** Which of the server's secrets the seed comes from. Null for table dice. */
  readonly secretId: string | null;
  /** When the server was last restored, if ever. The seed depends on it, so none is used on both sides of a restore. */
  readonly restoredAt?: string;
}

/** What binds the server to a seed, and lets it find that seed again. */
export type SeedCommitment = Pick<Setup, 'commitment' | 'secretId' | 'restoredAt'>;

/** How a seat's game went. A turn counts once it has begun. */
export interface Standing {
  readonly score: number;
  readonly turns: number;
  readonly busts: number;
  readonly bestTurn: number;
}

export interface SeatProgress extends Standing {
  readonly entered: boolean;
  readonly strikes: number;
  readonly out: boolean;
  /** The version at which the score last changed; it settles ties. */
  readonly scoredAt: number;
}

/** The position at which a practice game begins, in place of a roll-off. */
export interface Practice {
  /** The game that it was taken from, at this version and hash. */
  readonly from: { readonly gameId: string; readonly version: number; readonly hash: string };
  /** Each `scoredAt` is counted back from that version, so it is at most 0. */
  readonly seats: readonly SeatProgress[];
  readonly starter: number;
  readonly closer: number | null;
  readonly playOff?: number;
  readonly turn: TurnState;
}

export interface Throw {
  readonly seat: number;
  readonly dice: readonly Die[];
  /** With server dice only, as is `entropy`. */
  readonly roll?: number;
  readonly entropy?: string;
}

/** One seat's randomness in a throw: its chain's anchor, its link for this throw, or the text that it sent. */
export interface Share {
  readonly seat: number;
  readonly kind: 'ANCHOR' | 'LINK' | 'ENTROPY';
  readonly value: string;
}

/** In a game between people with server dice, the throw comes from the seed and `mix`, and not from `entropy`. */
export interface Mixed {
  readonly shares?: readonly Share[];
  /** The hash of the mix before and these shares. */
  readonly mix?: string;
}

/** A roll or, with no seat, a start, that waits for the links of the seats that are `asked`. No link is shown before it. */
export interface ThrowRequest extends ByStrategy {
  readonly seat?: number;
  readonly asked: readonly number[];
  readonly entropy?: string;
  readonly piggyback?: true;
}

/** A bot notes its strategy's version with each move. */
interface ByStrategy {
  readonly strategy?: string;
}

export interface EventData {
  GameCreated: Setup;
  SeatTaken: { readonly seat: number; readonly playerId: string };
  SeatLeft: { readonly seat: number };
  /** `entropy` is there with server dice only. */
  GameStarted: Mixed & { readonly entropy?: string };
  /** The player in this seat is bound to a hash chain, in place of any earlier one. */
  ChainCommitted: { readonly seat: number; readonly anchor: string };
  ThrowRequested: ThrowRequest;
  /** A latecomer, played by the creator. */
  SeatAdded: { readonly seat: number };
  /** A seat that had resigned is in the game again. */
  SeatReturned: { readonly seat: number };
  /** The events so far are copied from the game with this id, which ended at this hash, and whose result no longer counts. */
  GameReopened: {
    readonly gameId: string;
    readonly hash: string;
    /** The date on which the game goes on counting. */
    readonly playedAt?: string;
    /** The rules from here on. */
    readonly rulesVersion?: number;
  };
  /** The server was restored, so `seed` may have been shown. The throws from here on come from a new one. */
  SeedReplaced: {
    readonly seed: string;
    readonly commitment: string;
    readonly secretId: string;
    readonly restoredAt: string;
  };
  RollOffRolled: Throw;
  TurnStarted: { readonly seat: number; readonly number: number; readonly round: number };
  /** With `piggyback`, the turn first takes over the points and the dice that were on offer. */
  DiceRolled: Throw & Mixed & ByStrategy & { readonly piggyback?: true };
  /** The whole turn as one number, which nothing checks. A bank or, for 0, a bust follows. */
  TurnStated: { readonly seat: number; readonly points: number };
  /** The seat's turn with this number made `to` points, and not `from`. */
  TurnCorrected: { readonly seat: number; readonly turn: number; readonly from: number; readonly to: number };
  ThrowVoided: { readonly seat: number; readonly flash: Face };
  DiceSetAside: ByStrategy & {
    readonly seat: number;
    readonly dice: readonly number[];
    readonly points: number;
    readonly sunAs?: number;
    readonly flash?: Face;
  };
  TurnBusted: { readonly seat: number; readonly lost: number; readonly strikes: number };
  PenaltyCharged: { readonly seat: number; readonly points: number };
  PointsBanked: ByStrategy & { readonly seat: number; readonly points: number };
  SeatEntered: { readonly seat: number };
  /** The seat's total is now `to`. */
  SeatBumped: { readonly seat: number; readonly to: number };
  LastTurnsBegan: { readonly seat: number };
  /** These seats are level at the top, and take one more turn each in this order, from the turn with this number. */
  PlayOffBegan: { readonly seats: readonly number[]; readonly turn: number };
  /** The game is to end when play next comes round to the seat that started. */
  TimeCalled: Record<string, never>;
  TimeCallLifted: Record<string, never>;
  /** The service was down while this seat's time ran or, with `absent`, its player has yet to come to the game. */
  ClockExtended: { readonly seat: number; readonly milliseconds: number; readonly absent?: true };
  /** The game stands again as it did at `toVersion`, with `seat` on turn. The seats in `out` have resigned since, and stay out. */
  MoveUndone: { readonly seat: number; readonly toVersion: number; readonly out?: readonly number[] };
  SeatWentOut: { readonly seat: number; readonly reason: OutReason };
  /** The whole game as its final totals, one for each seat, which nothing checks. Its ending follows. */
  ResultStated: {
    readonly playedAt: string;
    readonly totals: readonly number[];
    /** Null for a tie. */
    readonly winner: number | null;
  };
  GameEnded: {
    readonly winner: number | null;
    readonly reason: EndReason;
    /** Null for table dice, and with `seedLost`. */
    readonly seed: string | null;
    /** The server no longer has the secret that the seed comes from. */
    readonly seedLost?: true;
    readonly standings: readonly Standing[];
  };
}

export type EventType = keyof EventData;

export type GameEvent = {
  [Type in EventType]: { readonly type: Type; readonly at: string; readonly data: EventData[Type] };
}[EventType];

export type EventOf<Type extends EventType> = Extract<GameEvent, { type: Type }>;
