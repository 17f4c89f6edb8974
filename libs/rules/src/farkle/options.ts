import {
  commonOptions,
  figure,
  oneOf,
  range,
  SWITCH,
  type OptionSpec,
  type OptionSpecs,
} from '../options.js';
import type { FarkleRules } from './rules.js';

// Steps of 50 keep every score on a grid that a solver can cover.
const price = (label: string, text: string, example: string): OptionSpec => ({
  ...range(0, 5000, 50),
  label,
  group: 'Scoring',
  text,
  example,
});

const combination = (label: string, what: string, faces: string, usual: number): OptionSpec =>
  price(label, `The price of ${what}, or 0 for no such combination.`, `${faces} for ${figure(usual)}.`);

const flatPrice = (count: string, faces: string, usual: number): OptionSpec => ({
  ...price(
    `${count} alike`,
    `One price for any ${count.toLowerCase()} alike, or 0 to keep the usual one.`,
    `${faces} for ${figure(usual)}.`,
  ),
  since: 2,
  whenAbsent: 0,
});

function penaltyTerm({ penalty }: FarkleRules): string | false {
  if (!penalty) return false;
  const { after, consecutive, points } = penalty;
  return after === 1
    ? `Each farkle costs ${figure(points)}.`
    : `${after} farkles${consecutive ? ' in a row' : ''} cost ${figure(points)}.`;
}

export const FARKLE_OPTIONS: OptionSpecs = {
  ...commonOptions({ maxTarget: 100_000, maxThreshold: 3000, goal: 10_000, turn: 500 }),
  exactTarget: {
    ...SWITCH,
    since: 2,
    label: 'Exact target',
    group: 'Winning',
    text: 'No keep may take you past the goal, and a throw with no other keep is a farkle. A bank that lands on the goal is always allowed, and wins at once.',
    example: 'With 150 to go, you may keep 1, 5 but not 1, 1.',
  },
  piggyback: {
    ...SWITCH,
    since: 2,
    needsRivals: true,
    label: 'Piggyback',
    group: 'Risk',
    text: "After a bank, the next player may throw the dice that were left, and start from that turn's points. The banker keeps them too. A player who still needs an opening score may not.",
    example: 'Ada banks 400 with three dice left. Ben throws those three, keeps a 1 and has 500.',
  },
  mustRollHotDice: {
    ...SWITCH,
    since: 2,
    label: 'Must roll hot dice',
    group: 'Risk',
    text: 'After scoring with all six dice, you must roll again before you bank.',
    example: 'A straight makes 1,500, and one more throw must score before it is safe.',
  },
  toxicTwos: {
    ...SWITCH,
    since: 2,
    label: 'Toxic twos',
    group: 'Risk',
    text: 'A throw with four or more 2s is a farkle, whatever else scores.',
    example: '2, 2, 2, 2, 1, 5 ends the turn.',
  },
  penalty: {
    kind: 'penalty',
    after: range(1, 10),
    points: range(50, 2000, 50),
    label: 'Farkle penalty',
    group: 'Risk',
    text: 'Each farkle is a strike, and the last strike allowed costs points.',
    example: 'Three farkles in a row cost 500.',
    term: penaltyTerm,
  },
  tripleOnes: combination('Three 1s', 'three 1s', '1, 1, 1', 1000),
  manyOfAKind: {
    ...oneOf('ManyOfAKind', {
      FLAT: { label: '1,000, 2,000, 3,000', text: 'Four, five and six alike score 1000, 2000 and 3000.' },
      DOUBLING: {
        label: '2, 4, 8 × the triple',
        text: 'Four, five and six alike score 2, 4 and 8 times the triple.',
      },
      ADDING: {
        label: '2, 3, 4 × the triple',
        text: 'Four, five and six alike score 2, 3 and 4 times the triple.',
      },
      NONE: { label: 'None', text: 'More than three alike are no combination.' },
    }),
    label: 'Four, five or six alike',
    group: 'Scoring',
    text: 'The usual prices of four, five and six alike.',
    example: 'At twice the triple, 4, 4, 4, 4 is 800.',
  },
  fourAlike: flatPrice('Four', '3, 3, 3, 3', 2000),
  fiveAlike: flatPrice('Five', '3, 3, 3, 3, 3', 3000),
  sixAlike: flatPrice('Six', '3, 3, 3, 3, 3, 3', 5000),
  straight: combination('Straight, 1 to 6', '1 to 6', '1, 2, 3, 4, 5, 6', 1500),
  lowStraight: combination('Low straight, 1 to 5', '1 to 5', '1, 2, 3, 4, 5', 500),
  highStraight: combination('High straight, 2 to 6', '2 to 6', '2, 3, 4, 5, 6', 750),
  fullHouse: {
    ...combination('Full house', 'three alike and a pair of another face', '3, 3, 3, 4, 4', 1250),
    since: 2,
    whenAbsent: 0,
  },
  threePairs: combination('Three pairs', 'three pairs', '2, 2, 4, 4, 6, 6', 1500),
  fourAndPair: combination('Four alike and a pair', 'four alike and a pair', '2, 2, 2, 2, 6, 6', 1500),
  twoTriplets: combination('Two triplets', 'two triplets', '2, 2, 2, 6, 6, 6', 2500),
  pairsMayMatch: {
    ...SWITCH,
    since: 2,
    label: 'Pairs may match',
    group: 'Scoring',
    text: 'Pairs and triplets that score together need not be of different faces.',
    example: '2, 2, 2, 2, 6, 6 is three pairs, and six 2s are two triplets.',
  },
  nothing: combination('Six dice of nothing', 'six dice with no other keep', '2, 2, 3, 3, 4, 6', 500),
};
