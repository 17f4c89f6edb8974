import { type Message } from '@rollbook/messages';
import type { Choice, Face, Objection } from '@rollbook/rules';
import type { EventData, GameEvent } from './events.js';

/** What a seat can do in play. Also the `move` of a recorded refusal. */
export type Move =
  | {
      readonly type: 'roll';
      readonly entropy?: string;
      readonly faces?: readonly Face[];
      readonly piggyback?: true;
    }
  | ({ readonly type: 'setAside' } & Choice)
  | { readonly type: 'bank' }
  | { readonly type: 'undo' }
  | { readonly type: 'resign' }
  | SheetMove;

/** What is done on a score sheet, with table dice. `endGame` also stops a game that only bots are in. */
export type SheetMove =
  | { readonly type: 'scoreTurn'; readonly points: number }
  | { readonly type: 'correctTurn'; readonly turn: number; readonly points: number }
  | { readonly type: 'returnSeat' }
  | { readonly type: 'endGame' };

export type MoveCommand = Move & {
  readonly seat: number;
  readonly strategy?: string;
  /** For a roll between people: the seats whose devices are connected, and hold their chains. */
  readonly present?: readonly number[];
};

export interface SeatLink {
  readonly seat: number;
  readonly link: string;
}

export type ChainCommand =
  | { readonly type: 'commitChain'; readonly playerId: string; readonly anchor: string }
  /** Makes the throw that was requested, with the links that have come. */
  | { readonly type: 'throw'; readonly links: readonly SeatLink[] };

export type LobbyCommand =
  | { readonly type: 'join'; readonly playerId: string }
  | { readonly type: 'leave'; readonly playerId: string }
  | { readonly type: 'decline'; readonly playerId: string }
  | { readonly type: 'start'; readonly entropy?: string; readonly present?: readonly number[] };

/** Given by the server's clock, not by a seat. */
export type ClockCommand =
  | { readonly type: 'timeOut' }
  | { readonly type: 'extendClock'; readonly milliseconds: number; readonly absent?: true }
  /** Ends a score sheet that has been left, a sheet or a pairing that has not begun, or a game that someone never came to. */
  | { readonly type: 'abandon' };

/** Given by whoever keeps the score, for no seat. */
export type TableCommand =
  { readonly type: 'addSeat' } | ({ readonly type: 'reopen' } & EventData['GameReopened']);

/** Given by the server or its operator. */
export type ServerCommand =
  | { readonly type: 'endByOperator' }
  /** For a tournament's organiser. With `called` false, it takes the call back. */
  | { readonly type: 'callTime'; readonly called: boolean }
  | ({ readonly type: 'replaceSeed' } & Omit<EventData['SeedReplaced'], 'seed'>);

export type StateResult = { readonly type: 'stateResult' } & EventData['ResultStated'];

export type Command =
  StateResult | MoveCommand | LobbyCommand | ChainCommand | ClockCommand | TableCommand | ServerCommand;

/** The server's dice. The engine asks for faces and never learns how they are made. */
export interface Cup {
  /** One face for each die, given as its list of faces. */
  throw(roll: number, entropy: string, dice: readonly (readonly Face[])[]): readonly Face[];
  /** The seed, asked for only once no more throws come from it. Null if it is lost. */
  reveal(): string | null;
}

/** All that a decision needs from the world. */
export interface Circumstances {
  readonly at: string;
  readonly cup: Cup;
}

export type Decision =
  | { readonly kind: 'accepted'; readonly events: readonly GameEvent[] }
  /** Every rule that the move breaks; the first is the one to cite. */
  | { readonly kind: 'refused'; readonly objections: readonly Objection[] }
  /** A lobby command that does not fit the game as it stands. */
  | { readonly kind: 'conflict'; readonly message: Message };
