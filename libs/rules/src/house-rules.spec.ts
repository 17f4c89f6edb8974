import { expect, it } from '@jest/globals';
import { english } from '@rollbook/messages';
import {
  completeRules,
  DICE_GAMES,
  findPreset,
  linkQueryOf,
  nameOfRules,
  PRESETS,
  resolveRules,
  ruleSetIn,
  rulesVersionOf,
  termsOf,
} from './index.js';

const penalty = (after: number, points: number) => ({ after, points, consecutive: false });

it('every preset is within the bounds, and repeating its own values is no house rule', () => {
  expect(PRESETS).toHaveLength(15);
  for (const { id, rules } of PRESETS) {
    const { game, ...options } = rules;
    expect(resolveRules(id, options)).toEqual({ rules, houseRules: null });
  }
});

it.each([
  ['farkle-classic', { target: 100_000, minimumBank: 3000 }],
  ['farkle-rookie', { penalty: null }],
  ['farkle-rookie', { minimumBank: 1500 }],
  ['wimpout-300', { target: 5000, opening: 200, clearing: 'EVERY_DIE', ending: 'IMMEDIATE' }],
])('%s allows %j', (preset, houseRules) => {
  expect(resolveRules(preset, houseRules)).toMatchObject({ rules: houseRules, houseRules });
});

it.each([
  ['farkle-classic', { target: 100_001 }, 'target'],
  ['farkle-classic', { target: 0 }, 'target'],
  ['farkle-classic', { target: 10.5 }, 'target'],
  ['farkle-classic', { target: '500' }, 'target'],
  ['farkle-classic', { opening: 3001 }, 'opening'],
  ['farkle-classic', { straight: 1234 }, 'straight'],
  ['farkle-classic', { threePairs: -50 }, 'threePairs'],
  ['farkle-classic', { manyOfAKind: 'LOTS' }, 'manyOfAKind'],
  ['farkle-classic', { clearing: 'EVERY_DIE' }, 'clearing'],
  ['farkle-classic', { game: 'wimpout' }, 'game'],
  ['farkle-classic', { penalty: 3 }, 'penalty'],
  ['farkle-classic', { penalty: penalty(0, 500) }, 'penalty.after'],
  ['farkle-classic', { penalty: penalty(3, 2050) }, 'penalty.points'],
  ['farkle-rookie', { minimumBank: 1501 }, 'minimumBank'],
  ['farkle-high-roller', { penalty: penalty(1, 2000) }, 'minimumBank'],
  ['wimpout-300', { target: 5001 }, 'target'],
  ['wimpout-300', { minimumBank: 201 }, 'minimumBank'],
  ['wimpout-300', { straight: 1500 }, 'straight'],
  ['wimpout-300', { piggyback: true }, 'piggyback'],
  ['wimpout-300', { exactTarget: false }, 'exactTarget'],
  ['farkle-classic', { bump: 'yes' }, 'bump'],
  ['farkle-classic', { fullHouse: 1275 }, 'fullHouse'],
  ['farkle-classic', { sixAlike: 5050 }, 'sixAlike'],
  ['farkle-classic', { diceCount: 4 }, 'diceCount'],
  ['wimpout-300', { diceCount: 5 }, 'diceCount'],
  ['farkle-classic', { diceCount: 5, threePairs: 750 }, 'threePairs'],
  ['farkle-five-dice', { straight: 1500 }, 'straight'],
  ['farkle-five-dice', { sixAlikeWins: true }, 'sixAlikeWins'],
])('%s refuses %j, naming the field', (preset, houseRules, field) => {
  expect(resolveRules(preset, houseRules)).toHaveProperty('field', `houseRules.${field}`);
});

it('an unknown preset is answered with the known ones', () => {
  expect(resolveRules('yahtzee')).toMatchObject({
    field: 'preset',
    problem: expect.stringContaining('zilch'),
  });
});

it.each([
  ['farkle-classic', { exactTarget: true, target: 1025 }, 'target', /multiple of 50 with exactTarget/],
  ['farkle-minimal', { openingThrow: true, opening: 2050 }, 'opening', /openingThrow: no throw would/],
  ['wimpout-literal', { opening: 200 }, 'opening', /openingThrow: only one throw in 2592 would/],
  [
    'farkle-classic',
    { openingThrow: true, exactTarget: true, target: 450 },
    'opening',
    /openingThrow and exactTarget: no throw/,
  ],
])('%s cannot be played with %j, and says which options clash', (preset, houseRules, field, problem) => {
  expect(resolveRules(preset, houseRules)).toMatchObject({
    field: `houseRules.${field}`,
    problem: expect.stringMatching(problem),
  });
});

const rulesOf = (preset: string, houseRules = {}) => resolveRules(preset, houseRules).rules;

it.each([
  ['farkle-classic', { target: 500, bump: false, fullHouse: 0 }, 1],
  ['wimpout-300', { ending: 'IMMEDIATE' }, 1],
  ['wimpout-300', { ending: 'LAST_THROW' }, 2],
  ['wimpout-300', { bump: true }, 2],
  ['farkle-classic', { fourAlike: 1000 }, 2],
  ['farkle-high-stakes', { piggyback: false }, 2],
  ['farkle-classic', { diceCount: 5 }, 3],
  ['farkle-classic', { sixAlikeWins: true }, 3],
  ['wimpout-300', { playOff: true }, 3],
])(
  '%s with %j needs rules version %i, and an option that it leaves out is off',
  (preset, houseRules, version) => {
    const rules = rulesOf(preset, houseRules);
    expect(rulesVersionOf(preset, rules)).toBe(version);
    const { bump, ...withoutBump } = rules;
    expect(completeRules(withoutBump)).toEqual({ ...rules, bump: false });
  },
);

it("with five dice, a preset's combinations of six are left out of the rules and of the scoring table", () => {
  const { rules, houseRules } = resolveRules('zilch', { diceCount: 5 });
  expect([houseRules, rules]).toMatchObject([
    { diceCount: 5 },
    { straight: 0, threePairs: 0, fourAndPair: 0, nothing: 0 },
  ]);
  expect(
    DICE_GAMES.farkle
      .scoringTable(rules)
      .map(({ combination, worth }) => `${english(combination)}: ${english(worth)}`)
      .slice(4),
  ).toEqual(['Four, five alike: 2, 4 × three alike', '3 farkles in a row: -500']);
});

it('every option that a stored game may lack names the rules version that brought it', () => {
  const specs = Object.values(DICE_GAMES).flatMap(({ options }) => Object.values(options));
  expect(
    specs.filter(({ whenAbsent, since }) => (whenAbsent === undefined) !== (since === undefined)),
  ).toEqual([]);
});

it.each([
  ['wimpout-strict', {}, 2, /every die thrown scores/, /any die/],
  [
    'wimpout-300',
    { ending: 'IMMEDIATE', target: 100 },
    2,
    /goal is 100\. The first to reach the goal wins/,
    /last turn|300/,
  ],
  ['wimpout-official', { bump: true }, 1, /as few turns/, /leader|another player/],
  ['wimpout-literal', {}, 2, /one throw and one keep.*keep 35 from the first throw/, /first bank/],
  ['farkle-high-stakes', { exactTarget: true }, 2, /lands on the goal.*dice that were left/, /last turn/],
])(
  'the terms of %s with %j, for %i seats, follow the rules in force',
  (preset, houseRules, seats, said, unsaid) => {
    const terms = termsOf(rulesOf(preset, houseRules), seats).map(english).join(' ');
    expect(terms).toMatch(said);
    expect(terms).not.toMatch(unsaid);
  },
);

it('a name that holds a target follows the target in force', () => {
  expect(english(nameOfRules('wimpout-300', { target: 100 }))).toBe('Cosmic Wimpout to 100');
  expect(english(nameOfRules('farkle-classic', { target: 100 }))).toBe(findPreset('farkle-classic')!.name);
});

it('a link gives its rule set back, and a damaged one says so', () => {
  const set = { name: 'Gran & Co =?\n🎲', preset: 'zilch', houseRules: { bump: true, penalty: null } };
  const query = linkQueryOf(set).toString();
  const read = (text: string) => {
    const found = ruleSetIn(new URLSearchParams(text));
    return 'problem' in found ? { problem: english(found.problem) } : found;
  };
  expect(read(query)).toEqual(set);
  expect(read(query.slice(0, -4))).toEqual({ problem: expect.stringContaining('link is whole') });
  expect(read('preset=zilch&rules=null')).toEqual({ problem: expect.stringContaining('link is whole') });
  expect(read('preset=zilch&rules={"jokers":true}')).toEqual({
    problem: expect.stringContaining('jokers is not an option'),
  });
});
