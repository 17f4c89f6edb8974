import { actingSeat, keepsScore, undoingSeat, type Game, type Move } from '@rollbook/game';
import { badInput, DomainError } from '../../platform/index.js';

export function requireCreator({ setup }: Game, playerId: string): void {
  if (setup.creator !== playerId) throw new DomainError('FORBIDDEN', "Only the game's creator can do this.");
}

export function checkSeatNumber({ seats }: Game, seat: number): number {
  if (seat < 0 || seat >= seats.length) throw badInput('seat', `must be from 0 to ${seats.length - 1}`);
  return seat;
}

/** Whether the move that an undo would take back was a stated turn or a correction. */
function undoesSheet({ sheet, undo }: Game): boolean {
  const latest = sheet === undo?.sheet ? undefined : sheet?.turn;
  return latest !== undefined && (latest.stated || latest.was !== null);
}

/** The seat that a player's move is for. `named` is the one that they asked for, if any. */
export function seatOfMove(game: Game, playerId: string, { type }: Move, named: number | undefined): number {
  const onTurn = game.phase === 'PLAYING' ? game.turn.seat : 0;
  if (type === 'endGame' || type === 'correctTurn') {
    requireCreator(game, playerId);
    return onTurn;
  }
  const keeper = keepsScore(game, playerId);
  if (named !== undefined) {
    if (game.seats[checkSeatNumber(game, named)]!.playerId === playerId || keeper) return named;
    throw new DomainError('FORBIDDEN', `Seat ${named} is not yours.`);
  }
  const own = (type === 'undo' ? undoingSeat : actingSeat)(game, playerId);
  // A creator who also plays must name another's seat to throw for it, or a program's early roll would be taken for theirs.
  if (keeper && type === 'undo' && (own === undefined || undoesSheet(game)))
    return game.undo?.turn.seat ?? onTurn;
  if (keeper && type !== 'resign' && (own === undefined || type === 'scoreTurn')) return onTurn;
  if (own === undefined) throw new DomainError('FORBIDDEN', 'You have no seat in this game.');
  return own;
}
