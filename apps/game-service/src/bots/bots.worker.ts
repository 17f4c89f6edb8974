import type { GameInPlay, MoveCommand } from '@rollbook/game';
import { botMove } from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';

export const chooseMove = (game: GameInPlay): MoveCommand => botMove(game, shippedTable);
