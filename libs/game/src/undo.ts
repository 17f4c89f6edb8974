import type { GameEvent } from './events.js';
import { diceSourceOf, type Game, type GameInPlay } from './state.js';
import { isLastThrow } from './throw.js';

/** Whether an event is a move that can be undone, and not what followed from one. */
export function isMove(before: GameInPlay, { type }: GameEvent): boolean {
  if (type === 'PointsBanked') return before.turn.lastThrow.length > 0 && !isLastThrow(before);
  return (
    type === 'DiceRolled' || type === 'DiceSetAside' || type === 'TurnStated' || type === 'TurnCorrected'
  );
}

export function undoAfter(before: Game, event: GameEvent): Game['undo'] {
  if (before.phase !== 'PLAYING' || diceSourceOf(before.setup) === 'SERVER') return null;
  if (isMove(before, event)) return before;
  const { type, data } = event;
  return type === 'GameEnded' || (type === 'SeatWentOut' && data.reason === 'TIMED_OUT') ? null : before.undo;
}

/** The seats that have resigned since the move that an undo would take back. */
export function resignedSinceMove({ resigned, undo }: Game): number[] {
  return resigned.filter((seat) => undo && !undo.resigned.includes(seat));
}

/** The game before its latest move. Who has come and gone since is no part of that move, and stands. */
export function undone(game: Game): Game {
  const { undo, setup, resigned, corrections, latecomers, playedAt, timeCalled } = game;
  if (!undo) return game;
  const seats = game.seats.map((now, seat) => {
    const then = undo.seats[seat] ?? now;
    return { ...then, out: resigned.includes(seat) || (then.out && !undo.resigned.includes(seat)) };
  });
  return { ...undo, setup, seats, resigned, corrections, latecomers, playedAt, timeCalled };
}
