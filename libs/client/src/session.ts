import type { Message } from '@rollbook/messages';
import type { MoveFailure, SeatMove } from './live/moves.js';
import type { Snapshot } from './live/snapshot.js';

/** A value that changes, in the form that React's `useSyncExternalStore` takes. */
export interface Watched<Value> {
  readonly snapshot: () => Value;
  /** Calls back after each change, until the returned function is called. */
  readonly listen: (listener: () => void) => () => void;
}

/** A game with table dice as it will stand once every move that was entered has been made. */
export interface Foreseen extends Snapshot {
  /** How many moves have yet to be confirmed. */
  readonly unsent: number;
  /** The sentences of moves that could not be made. */
  readonly dropped: readonly Message[];
  /** Another device got in first with the same entry, which counts once. True until the next entry. */
  readonly doubled: boolean;
  /** Why sending has stopped, until `retry`. */
  readonly stalled: Message | null;
}

/** A score sheet's moves. Each is taken at once, and confirmed later. */
export interface SheetEntries extends Watched<Foreseen> {
  /** Null if the move is taken, else why the rules refuse it. */
  enter(move: SeatMove): Message | null;
  /** Takes back the last entry, unless it is the one that is being sent. */
  takeBack(): void;
  retry(): void;
  /** Forgets the moves that could not be made. */
  dismiss(): void;
  /** Call it when another tab has changed the storage. */
  readonly update: () => void;
}

/** One game, wherever it runs, as the table, the score sheet and the terminal see it. A `MoveFailure` of null is success. */
export interface GameSession extends Watched<Snapshot> {
  readonly id: string;
  readonly entries: SheetEntries;
  /** Makes moves one after another, such as a keep and a roll. */
  play(...moves: SeatMove[]): Promise<MoveFailure | null>;
  join(): Promise<MoveFailure | null>;
  leave(): Promise<MoveFailure | null>;
  start(): Promise<MoveFailure | null>;
  /** Seats a latecomer at a score sheet. A repeat with the same `commandId` adds nobody. Rejects if it is refused. */
  addSeat(person: { name: string } | { memberId: string }, commandId: string): Promise<unknown>;
  /** Rejects if it is refused. */
  renameSeat(seat: number, name: string): Promise<unknown>;
  /** Reads the game again, after the player or their name has changed. False if it could not. */
  reload(): Promise<boolean>;
  close(): void;
}
