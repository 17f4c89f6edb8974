import { msg, text, type Message } from '@rollbook/messages';
import { commonOptions, oneOf, range, SWITCH, type OptionSpec, type OptionSpecs } from '../options.js';
import type { FarkleRules } from './rules.js';

// Steps of 50 keep every score on a grid that a solver can cover.
const price = (label: string, meaning: string, faces: string, usual: number): OptionSpec => ({
  ...range(0, 5000, 50),
  label,
  group: 'Scoring',
  text: meaning,
  example: msg('{faces} for {usual, number}.', { faces, usual }),
});

const ADDED = { since: 2, whenAbsent: 0 };
const OF_SIX = { needsSixDice: true };

function penaltyTerm({ penalty }: FarkleRules): Message | false {
  if (!penalty) return false;
  return penalty.after === 1
    ? msg('Each farkle costs {points, number}.', { points: penalty.points })
    : msg('{after} farkles{consecutive, select, true { in a row} other {}} cost {points, number}.', {
        ...penalty,
      });
}

export const FARKLE_OPTIONS: OptionSpecs = {
  ...commonOptions({ maxTarget: 100_000, maxThreshold: 3000, goal: 10_000, turn: 500 }),
  exactTarget: {
    ...SWITCH,
    since: 2,
    label: text('Exact target'),
    group: 'Winning',
    text: text(
      'No keep may take you past the goal, and a throw with no other keep is a farkle. A bank that lands on the goal is always allowed, and wins at once.',
    ),
    example: msg('With 150 to go, you may keep 1, 5 but not 1, 1.'),
  },
  sixAlikeWins: {
    ...SWITCH,
    ...OF_SIX,
    since: 3,
    label: text('Six alike wins'),
    group: 'Winning',
    text: text('A throw of six alike wins the game at once.'),
    example: msg('2, 2, 2, 2, 2, 2 wins, whatever the totals, and even with toxic twos.'),
  },
  piggyback: {
    ...SWITCH,
    since: 2,
    needsRivals: true,
    label: text('Piggyback'),
    group: 'Risk',
    text: text(
      "After a bank, the next player may throw the dice that were left, and start from that turn's points. The banker keeps them too. A player who still needs an opening score may not.",
    ),
    example: msg('Ada banks 400 with three dice left. Ben throws those three, keeps a 1 and has 500.'),
  },
  mustRollHotDice: {
    ...SWITCH,
    since: 2,
    label: text('Must roll hot dice'),
    group: 'Risk',
    text: text('After scoring with all the dice, you must roll again before you bank.'),
    example: msg('A straight makes 1,500, and one more throw must score before it is safe.'),
  },
  toxicTwos: {
    ...SWITCH,
    since: 2,
    label: text('Toxic twos'),
    group: 'Risk',
    text: text('A throw with four or more 2s is a farkle, whatever else scores.'),
    example: msg('2, 2, 2, 2, 1, 5 ends the turn.'),
  },
  penalty: {
    kind: 'penalty',
    after: range(1, 10),
    points: range(50, 2000, 50),
    label: text('Farkle penalty'),
    group: 'Risk',
    text: text('Each farkle is a strike, and the last strike allowed costs points.'),
    example: msg('Three farkles in a row cost 500.'),
    term: penaltyTerm,
  },
  diceCount: {
    ...range(5, 6),
    since: 3,
    whenAbsent: 6,
    label: text('Number of dice'),
    group: 'Scoring',
    text: text(
      "With five, all five scoring is hot dice. The preset's combinations of six dice are left out, and a house rule for one is refused.",
    ),
    example: msg('1, 1, 1, 5, 5 brings all five back.'),
    term: ({ diceCount }: FarkleRules) =>
      diceCount === 5 && msg('The game is played with five dice, so there are no combinations of six.'),
  },
  tripleOnes: price(
    text('Three 1s'),
    text('The price of three 1s, or 0 for no such combination.'),
    '1, 1, 1',
    1000,
  ),
  manyOfAKind: {
    ...oneOf('ManyOfAKind', {
      FLAT: {
        label: text('1,000, 2,000, 3,000'),
        text: text('Four, five and six alike score 1000, 2000 and 3000.'),
      },
      DOUBLING: {
        label: text('2, 4, 8 × the triple'),
        text: text('Four, five and six alike score 2, 4 and 8 times the triple.'),
      },
      ADDING: {
        label: text('2, 3, 4 × the triple'),
        text: text('Four, five and six alike score 2, 3 and 4 times the triple.'),
      },
      NONE: { label: text('None'), text: text('More than three alike are no combination.') },
    }),
    label: text('Four, five or six alike'),
    group: 'Scoring',
    text: text('The usual prices of four, five and six alike.'),
    example: msg('At twice the triple, 4, 4, 4, 4 is 800.'),
  },
  fourAlike: {
    ...price(
      text('Four alike'),
      text('One price for any four alike, or 0 to keep the usual one.'),
      '3, 3, 3, 3',
      2000,
    ),
    ...ADDED,
  },
  fiveAlike: {
    ...price(
      text('Five alike'),
      text('One price for any five alike, or 0 to keep the usual one.'),
      '3, 3, 3, 3, 3',
      3000,
    ),
    ...ADDED,
  },
  sixAlike: {
    ...price(
      text('Six alike'),
      text('One price for any six alike, or 0 to keep the usual one.'),
      '3, 3, 3, 3, 3, 3',
      5000,
    ),
    ...ADDED,
    ...OF_SIX,
  },
  straight: {
    ...price(
      text('Straight, 1 to 6'),
      text('The price of 1 to 6, or 0 for no such combination.'),
      '1, 2, 3, 4, 5, 6',
      1500,
    ),
    ...OF_SIX,
  },
  lowStraight: price(
    text('Low straight, 1 to 5'),
    text('The price of 1 to 5, or 0 for no such combination.'),
    '1, 2, 3, 4, 5',
    500,
  ),
  highStraight: price(
    text('High straight, 2 to 6'),
    text('The price of 2 to 6, or 0 for no such combination.'),
    '2, 3, 4, 5, 6',
    750,
  ),
  fullHouse: {
    ...price(
      text('Full house'),
      text('The price of three alike and a pair of another face, or 0 for no such combination.'),
      '3, 3, 3, 4, 4',
      1250,
    ),
    ...ADDED,
  },
  threePairs: {
    ...price(
      text('Three pairs'),
      text('The price of three pairs, or 0 for no such combination.'),
      '2, 2, 4, 4, 6, 6',
      1500,
    ),
    ...OF_SIX,
  },
  fourAndPair: {
    ...price(
      text('Four alike and a pair'),
      text('The price of four alike and a pair, or 0 for no such combination.'),
      '2, 2, 2, 2, 6, 6',
      1500,
    ),
    ...OF_SIX,
  },
  twoTriplets: {
    ...price(
      text('Two triplets'),
      text('The price of two triplets, or 0 for no such combination.'),
      '2, 2, 2, 6, 6, 6',
      2500,
    ),
    ...OF_SIX,
  },
  pairsMayMatch: {
    ...SWITCH,
    since: 2,
    ...OF_SIX,
    label: text('Pairs may match'),
    group: 'Scoring',
    text: text('Pairs and triplets that score together need not be of different faces.'),
    example: msg('2, 2, 2, 2, 6, 6 is three pairs, and six 2s are two triplets.'),
  },
  nothing: {
    ...price(
      text('Six dice of nothing'),
      text('The price of six dice with no other keep, or 0 for no such combination.'),
      '2, 2, 3, 3, 4, 6',
      500,
    ),
    ...OF_SIX,
  },
};
