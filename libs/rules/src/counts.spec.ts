import { expect, it } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { naiveFarkle, naiveWimpout } from '../../../test/audit/naive-scorers.js';
import { everyThrow } from '../../../test/support/throws.js';
import { chanceOf, diceGameOf, findPreset, keepLimits, resolveRules, type Judgement } from './index.js';

const COUNTS: Record<string, Record<string, number>> = JSON.parse(
  readFileSync(new URL('../../../test/fixtures/cases/counts.json', import.meta.url), 'utf8'),
);

it.each(Object.entries(COUNTS))('every first throw of %s adds up to the known counts', (preset, known) => {
  const { rules } = findPreset(preset)!;
  const found = { throws: 0, busts: 0, keeps: 0, sumOfBestKeeps: 0 };
  // Farkle's dice are all alike, so throws with the same faces are judged once.
  const judged = new Map<string, Judgement>();
  for (const thrown of everyThrow(rules)) {
    const faces = thrown.map((die) => die.face);
    const key = (rules.game === 'farkle' ? faces.sort() : faces).join();
    const judgement = judged.get(key) ?? diceGameOf(rules).judge(rules, thrown, null);
    judged.set(key, judgement);
    found.throws += 1;
    if (judgement.outcome === 'BUST') found.busts += 1;
    if (judgement.outcome !== 'KEEP') continue;
    found.keeps += judgement.keeps.length;
    found.sumOfBestKeeps += judgement.keeps[0]!.points;
  }
  const { bestTurn, ...expected } = known;
  expect(found).toEqual(expected);
});

// Each count is worked out from the dice alone. Without a house rule, Classic busts in 1,080 throws.
it.each([
  [
    'toxic twos add the throws with four, five and six 2s',
    'farkle-classic',
    { toxicTwos: true },
    0,
    1080 + 15 * 25 + 6 * 5 + 1,
  ],
  ['a full house saves no throw, since it holds three alike', 'farkle-classic', { fullHouse: 1250 }, 0, 1080],
  ['50 from an exact target, a throw needs a 5', 'farkle-classic', { exactTarget: true }, 9950, 5 ** 6],
  ['100 from it, a throw needs a 1 or a 5', 'farkle-classic', { exactTarget: true }, 9900, 4 ** 6],
])('%s', (_, preset, houseRules, score, busts) => {
  const { rules } = resolveRules(preset, houseRules);
  const hand = { dice: [0, 1, 2, 3, 4, 5], flash: null };
  expect(chanceOf('BUST', rules, hand, keepLimits(rules, { score, entered: true }, 0)) * 6 ** 6).toBeCloseTo(
    busts,
    6,
  );
});

it.each([
  ['wimpout-literal', {}],
  ['farkle-classic', { openingThrow: true }],
])(
  'an opening in one throw of %s is made by just the throws whose dearest keep reaches it',
  (preset, houseRules) => {
    const { rules } = resolveRules(preset, houseRules);
    const naive =
      rules.game === 'farkle' ? naiveFarkle(rules) : (thrown) => naiveWimpout(thrown, null, false);
    const throws = everyThrow(rules);
    const opens = (keep: string) => Number(/= (\d+)/.exec(keep)?.[1]) >= rules.opening;
    const made = throws.filter((thrown) => naive(thrown).some(opens)).length;
    const hand = { dice: throws[0]!.map(({ id }) => id), flash: null };
    expect(chanceOf('KEEP', rules, hand, keepLimits(rules, { score: 0, entered: false }, 0))).toBe(
      made / throws.length,
    );
  },
);
