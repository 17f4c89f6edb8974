import { noResult } from '@rollbook/client';
import { winnerByForfeit, type Game } from '@rollbook/game';
import type { Sequel } from '../../api/aftermath.js';
import { t } from '../words.js';

/** Whether a game's ending is not to be shown as a win. A practice game counts for nothing, but it does have a winner. */
function isVoid(game: Game, sequel: Sequel | undefined): boolean {
  if (game.phase !== 'FINISHED') return false;
  if (sequel?.struckOut || sequel?.reopenedAs || sequel?.calledOff) return true;
  return game.sheet !== null && game.result === null && winnerByForfeit(game) === null;
}

/** A game as it counts today. Its events do not tell of a striking out or a reopening. */
export function asItCounts(game: Game, sequel: Sequel | undefined): Game {
  if (game.phase !== 'FINISHED') return game;
  if (isVoid(game, sequel)) return { ...game, winner: null, result: null };
  const winner = winnerByForfeit(game);
  return winner === null ? game : { ...game, winner };
}

/** Why a finished game counts for nothing. Null for any other game. */
export function noResultOf(game: Game, sequel: Sequel | undefined): string | null {
  if (game.phase !== 'FINISHED' || !isVoid(game, sequel)) return null;
  return t(
    noResult({
      reason: game.reason,
      seats: game.seats.length,
      moveSeconds: game.setup.moveSeconds,
      struckOut: sequel?.struckOut,
      calledOff: sequel?.calledOff,
      reopened: !!sequel?.reopenedAs,
    }),
  );
}
