import { text } from '@rollbook/messages';
import type { Preset } from '../dice-game.js';
import type { FarkleRules } from './rules.js';

const MINIMAL: FarkleRules = {
  game: 'farkle',
  target: 10_000,
  opening: 0,
  minimumBank: 0,
  ending: 'IMMEDIATE',
  tripleOnes: 1000,
  manyOfAKind: 'NONE',
  straight: 0,
  lowStraight: 0,
  highStraight: 0,
  threePairs: 0,
  fourAndPair: 0,
  twoTriplets: 0,
  nothing: 0,
  penalty: null,
  openingThrow: false,
  bump: false,
  exactTarget: false,
  piggyback: false,
  mustRollHotDice: false,
  toxicTwos: false,
  fourAlike: 0,
  fiveAlike: 0,
  sixAlike: 0,
  fullHouse: 0,
  pairsMayMatch: false,
  diceCount: 6,
  sixAlikeWins: false,
  playOff: false,
};

const BOXED: FarkleRules = {
  ...MINIMAL,
  ending: 'LAST_TURN',
  tripleOnes: 300,
  manyOfAKind: 'FLAT',
  straight: 1500,
  threePairs: 1500,
  fourAndPair: 1500,
  twoTriplets: 2500,
};

const CLASSIC: FarkleRules = { ...BOXED, opening: 500 };
const LEVEL: FarkleRules = { ...BOXED, penalty: { after: 3, points: 1000, consecutive: false } };
const THREE_IN_A_ROW = { after: 3, points: 500, consecutive: true };

/** A released preset never changes. */
export const FARKLE_PRESETS: readonly Preset<FarkleRules>[] = [
  {
    id: 'farkle-rookie',
    name: text('Farkle: Rookie'),
    summary: text('Race to 5,000 and bank whenever you like. Every third farkle costs 1,000.'),
    rules: { ...LEVEL, target: 5000 },
  },
  {
    id: 'farkle-roller',
    name: text('Farkle: Roller'),
    summary: text('Race to 10,000, banking at least 300 a turn. Every third farkle costs 1,000.'),
    rules: { ...LEVEL, minimumBank: 300 },
  },
  {
    id: 'farkle-high-roller',
    name: text('Farkle: High Roller'),
    summary: text('Race to 20,000, banking at least 500 a turn. Every third farkle costs 1,000.'),
    rules: { ...LEVEL, target: 20_000, minimumBank: 500 },
  },
  {
    id: 'farkle-classic',
    name: text('Farkle: Classic'),
    summary: text('The boxed game: 500 to get on the board, 10,000 to win, no penalty.'),
    rules: CLASSIC,
  },
  {
    id: 'farkle-facebook',
    name: text('Farkle: Facebook'),
    summary: text('First to 10,000, banking at least 300. Three farkles in a row cost 500.'),
    rules: {
      ...MINIMAL,
      minimumBank: 300,
      manyOfAKind: 'ADDING',
      straight: 1500,
      threePairs: 750,
      penalty: THREE_IN_A_ROW,
    },
  },
  {
    id: 'farkle-tavern',
    name: text('Farkle: Tavern'),
    summary: text('First to 4,000, with short straights, as in Kingdom Come: Deliverance.'),
    rules: {
      ...MINIMAL,
      target: 4000,
      manyOfAKind: 'DOUBLING',
      straight: 1500,
      lowStraight: 500,
      highStraight: 750,
    },
  },
  {
    id: 'farkle-minimal',
    name: text('Farkle: Minimal'),
    summary: text('First to 10,000 with only 1s, 5s and three alike.'),
    rules: MINIMAL,
  },
  {
    id: 'zilch',
    name: text('Zilch'),
    summary: text(
      'To 10,000, banking at least 300. Six dice of nothing pay 500; three busts in a row cost 500.',
    ),
    rules: {
      ...MINIMAL,
      minimumBank: 300,
      ending: 'LAST_TURN',
      manyOfAKind: 'DOUBLING',
      straight: 1500,
      threePairs: 1500,
      fourAndPair: 1500,
      nothing: 500,
      penalty: THREE_IN_A_ROW,
    },
  },
  {
    id: 'farkle-high-stakes',
    name: text('Farkle: High Stakes'),
    summary: text("Classic, but you may take over the last player's points and the dice that they left."),
    since: 2,
    rules: { ...CLASSIC, piggyback: true },
  },
  {
    id: 'farkle-five-dice',
    name: text('Farkle: Five Dice'),
    summary: text('Five dice to 10,000, with 500 to get on the board. A straight of five pays 500.'),
    since: 3,
    rules: {
      ...MINIMAL,
      diceCount: 5,
      opening: 500,
      ending: 'LAST_TURN',
      manyOfAKind: 'DOUBLING',
      lowStraight: 500,
      highStraight: 500,
    },
  },
];
