import { msg, text } from '@rollbook/messages';
import type { CommonRules, Preset } from '../dice-game.js';
import { commonOptions, oneOf, type OptionSpecs } from '../options.js';

export const SUN = 'SUN';

export type Clearing = 'ANY_SCORE' | 'EVERY_DIE';

export interface WimpoutRules extends CommonRules {
  readonly game: 'wimpout';
  readonly clearing: Clearing;
}

const CLEARINGS = {
  ANY_SCORE: { label: text('Any score'), text: text('A flash is cleared by scoring with any die.') },
  EVERY_DIE: {
    label: text('Every die'),
    text: text('A flash is cleared only if every die thrown scores. Anything less is a wimpout.'),
  },
};

export const WIMPOUT_OPTIONS: OptionSpecs = {
  ...commonOptions({ maxTarget: 5000, maxThreshold: 200, goal: 500, turn: 35 }),
  clearing: {
    ...oneOf('Clearing', CLEARINGS),
    label: text('Clearing a flash'),
    group: 'Risk',
    text: text('What the throw after a flash must do.'),
    example: msg('After a flash of 5s, a 10 and a 3 has a score, but not every die scores.'),
    term: ({ clearing }: WimpoutRules) => msg(CLEARINGS[clearing].text),
  },
};

const STANDARD: WimpoutRules = {
  game: 'wimpout',
  target: 300,
  opening: 35,
  minimumBank: 0,
  ending: 'LAST_TURN',
  clearing: 'ANY_SCORE',
  openingThrow: false,
  bump: false,
  playOff: false,
};

/** A released preset never changes. */
export const WIMPOUT_PRESETS: readonly Preset<WimpoutRules>[] = [
  {
    id: 'wimpout-300',
    name: text('Cosmic Wimpout to 300'),
    namesTarget: true,
    summary: text('35 to get on the board, 300 to begin the last turns.'),
    rules: STANDARD,
  },
  {
    id: 'wimpout-500',
    name: text('Cosmic Wimpout to 500'),
    namesTarget: true,
    summary: text('35 to get on the board, 500 to begin the last turns.'),
    rules: { ...STANDARD, target: 500 },
  },
  {
    id: 'wimpout-strict',
    name: text('Cosmic Wimpout: Strict'),
    summary: text('To 300, and a flash is cleared only if every die thrown scores.'),
    rules: { ...STANDARD, clearing: 'EVERY_DIE' },
  },
  {
    id: 'wimpout-official',
    name: text('Cosmic Wimpout: Official'),
    summary: text("To 500, with the makers' Last Licks: pass the leader or be out, until one is left."),
    since: 2,
    rules: { ...STANDARD, target: 500, ending: 'UNTIL_UNBEATEN' },
  },
  {
    id: 'wimpout-literal',
    name: text('Cosmic Wimpout: Literal'),
    summary: text(
      'Strict, with 35 in one throw to enter and 35 for every bank. Pass 300, and the others get one throw.',
    ),
    since: 2,
    rules: {
      ...STANDARD,
      clearing: 'EVERY_DIE',
      target: 305,
      openingThrow: true,
      minimumBank: 35,
      ending: 'LAST_THROW',
    },
  },
];
