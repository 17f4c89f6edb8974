import type { BotLevel } from '@rollbook/game';
import { text } from '@rollbook/messages';

/** Who plays at each level. The names are the same in every language. */
export const COMPUTERS: Readonly<Record<BotLevel, Record<'name' | 'level' | 'line', string>>> = {
  CASUAL: {
    name: 'Pip',
    level: text('Casual'),
    line: text('Grabs all that scores, and stops on a hunch. The easiest to beat.'),
  },
  STEADY: {
    name: 'Tally',
    level: text('Steady'),
    line: text('Squeezes the most points from each turn, and minds the score only at the end.'),
  },
  MASTER: {
    name: 'Vega',
    level: text('Master'),
    line: text('Plays to win: perfectly in a solved game for two, otherwise by an estimate.'),
  },
};
