import { expect, it } from '@jest/globals';
import { diceGameOf, findPreset, PRESETS, resolveRules, type Die, type Rules } from '@rollbook/rules';
import { everyThrow, subsetsOf } from '../support/throws.js';
import { keepText, naiveFarkle, naiveWimpout } from './naive-scorers.js';

function compare(rules: Rules, thrown: Die[], waiting: string | null, naive: string[]) {
  const judged = diceGameOf(rules).judge(rules, thrown, waiting);
  const engine =
    judged.outcome === 'KEEP'
      ? judged.keeps.map(({ dice, points, sunAs, flash }) => keepText(dice, points, sunAs, flash))
      : [judged.outcome];
  // `expect` is too slow to call for every throw.
  if (engine.sort().join() !== naive.sort().join())
    expect({ thrown, waiting, keeps: engine }).toEqual({ thrown, waiting, keeps: naive });
}

// Presets that differ only in how a game is won price every throw alike.
const tables = new Map(
  PRESETS.flatMap(({ id, rules }) => {
    if (rules.game !== 'farkle' || rules.diceCount === 5) return [];
    const { target, opening, minimumBank, ending, penalty, piggyback, ...table } = rules;
    return [[JSON.stringify(table), [id, rules] as const] as const];
  }),
);

const HOUSE_TABLES = [
  [
    'farkle-classic',
    { fullHouse: 1250, fourAlike: 2000, sixAlike: 500, pairsMayMatch: true, fourAndPair: 0 },
  ],
  [
    'farkle-tavern',
    { fullHouse: 350, fiveAlike: 1500, toxicTwos: true, nothing: 500, threePairs: 750, sixAlikeWins: true },
  ],
].map(([id, changes]) => [`${id} with ${Object.keys(changes)}`, resolveRules(id, changes).rules] as const);

it.each([...tables.values(), ...HOUSE_TABLES])(
  'scores every throw of 1 to 6 dice as a naive scorer does: %s',
  (_, rules) => {
    const naive = naiveFarkle(rules);
    const throws = [0, 1, 2, 3, 4, 5].flatMap((first) => everyThrow(rules, [0, 1, 2, 3, 4, 5].slice(first)));
    expect(throws).toHaveLength(55_986);
    for (const thrown of throws) compare(rules, thrown, null, naive(thrown));
  },
);

it.each([
  ['farkle-five-dice', {}],
  ['zilch', { diceCount: 5, fullHouse: 1250, toxicTwos: true }],
  ['farkle-minimal', { diceCount: 5 }],
])('scores every throw of 1 to 5 dice as a naive scorer does: %s with %j', (preset, houseRules) => {
  const { rules } = resolveRules(preset, houseRules);
  const naive = naiveFarkle(rules);
  const throws = [0, 1, 2, 3, 4].flatMap((first) => everyThrow(rules, [0, 1, 2, 3, 4].slice(first)));
  expect(throws).toHaveLength(9330);
  for (const thrown of throws) compare(rules, thrown, null, naive(thrown));
});

it('with only 1s, 5s and three alike, 600 of the 7,776 throws of five dice are a bust', () => {
  const { rules } = resolveRules('farkle-minimal', { diceCount: 5 });
  const outcomes = everyThrow(rules).map((thrown) => diceGameOf(rules).judge(rules, thrown, null).outcome);
  expect([outcomes.filter((outcome) => outcome === 'BUST').length, outcomes.length]).toEqual([600, 7776]);
});

it.each([
  ['wimpout-300', false],
  ['wimpout-strict', true],
])('judges every throw under every waiting flash as a naive scorer does: %s', (preset, everyDie) => {
  const { rules } = findPreset(preset)!;
  const throws = subsetsOf([0, 1, 2, 3, 4])
    .slice(1)
    .flatMap((hand) => everyThrow(rules, hand));
  expect(throws).toHaveLength(7 ** 5 - 1);
  for (const waiting of [null, '2', '3', '4', '5', '6', '10'])
    for (const thrown of throws) compare(rules, thrown, waiting, naiveWimpout(thrown, waiting, everyDie));
});
