import type { Snapshot } from '@rollbook/client';
import { english } from '@rollbook/messages';
import { adviseIn, describeMove, outlookOf } from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';
import { paragraph, twoColumns } from '../terminal/text.js';

const MOVES_SHOWN = 4;

const percent = (chance: number): string => `${(100 * chance).toFixed(1)}%`;

/** The best moves for a player on turn. It is worked out here, and the server is not asked. */
export function hintLines({ game, mySeats }: Snapshot): string[] {
  if (game.phase !== 'PLAYING' || !mySeats.includes(game.turn.seat))
    return paragraph('A hint is for your own turn.', 'yellow');
  const { rules } = game.setup;
  const advice = adviseIn(game, outlookOf(rules, game.seats.length, shippedTable));
  const { measure, exact, alternatives, why } = advice;
  const best = alternatives[0]!;
  const worth = (value: number): string =>
    measure === 'TURNS' ? `${value.toFixed(2)} turns left` : `${percent(value)} to win`;
  return [
    ...paragraph(`Hint${exact ? '' : ' (an estimate)'}: ${english(describeMove(best))}.`, 'magenta'),
    ...twoColumns(
      alternatives.slice(0, MOVES_SHOWN).map((move) => [english(describeMove(move)), worth(move.value)]),
    ),
    ...paragraph(english(why), 'dim', '  '),
  ];
}
