import type { BotLevel } from '@rollbook/game';

/** Who plays at each level. */
export const COMPUTERS: Readonly<Record<BotLevel, { readonly name: string; readonly line: string }>> = {
  CASUAL: { name: 'Pip', line: 'Grabs all that scores, and stops on a hunch. The easiest to beat.' },
  STEADY: {
    name: 'Tally',
    line: 'Squeezes the most points from each turn, and minds the score only at the end.',
  },
  MASTER: {
    name: 'Vega',
    line: 'Plays to win: perfectly in a solved game for two, otherwise by an estimate.',
  },
};
