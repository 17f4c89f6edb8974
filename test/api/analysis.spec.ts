/* eslint-disable @typescript-eslint/no-explicit-any -- tests see the JSON that a client sees */
import { expect, test } from '@jest/globals';
import { LOCAL, playToEnd } from '../support/api.js';
import { useServer } from './setup.js';
import { auditOf, forge, SOUND } from './tampering.js';

const suite = useServer();
const ANALYSIS = `analysis { measure exact seats { luck cost text }
  steps { version values seat luck cost decision { grade best { move value text } played { value } } } }`;

const advice = async (input: object) =>
  (
    await suite.visitor.request(
      'query ($input: AdviceInput!) { advice(input: $input) { measure exact bustChance best { move text } alternatives { move value } bankObjection { rule } } }',
      { input: { preset: 'farkle-minimal', ...input } },
    )
  ).advice;

test('a game against MASTER passes its audit, and its analysis adds up to the result', async () => {
  const { ada } = suite;
  const id = await ada.begin({ preset: 'farkle-tavern', seats: [LOCAL, { kind: 'BOT', level: 'MASTER' }] });
  expect(await ada.game(id, ANALYSIS)).toEqual({ analysis: null });
  const { winner } = await playToEnd(id, [ada]);
  expect(await auditOf(ada, id)).toMatchObject({ ...SOUND, bots: 'PASSED' });
  const {
    measure,
    exact,
    steps,
    seats: [mine, its],
  } = (await ada.game(id, ANALYSIS)).analysis;
  expect([measure, exact, its.cost]).toEqual(['CHANCE', true, 0]);
  expect(steps[0].values[0] + mine.luck - mine.cost - its.luck).toBeCloseTo(1 - winner, 5);
  expect(its.text).toMatch(
    /^The dice .* Computer's chance of winning, and Computer's choices gave away nothing\.$/,
  );
  for (const { cost, decision } of steps.filter((step: any) => step.decision))
    expect(decision.best.value - decision.played.value).toBeCloseTo(cost, 6);

  forge(suite.server, id, (events) =>
    events.forEach(({ data }) => data.strategy && (data.strategy = 'casual/1')),
  );
  expect((await auditOf(ada, id)).bots).toBe('FAILED');
  forge(suite.server, id, (events) => (events.find(({ type }) => type === 'DiceSetAside').data.dice = []));
  await expect(ada.game(id, ANALYSIS)).rejects.toThrow('cannot be analysed');
});

test('house rules give an estimate, which says so', async () => {
  const seats = [LOCAL, { kind: 'BOT', level: 'STEADY' }];
  const id = await suite.ada.begin({ preset: 'wimpout-300', houseRules: { target: 50 }, seats });
  await playToEnd(id, [suite.ada]);
  const { analysis } = await suite.ada.game(id, ANALYSIS);
  expect([analysis.exact, analysis.seats[0].text]).toEqual([
    false,
    expect.stringContaining('As an estimate'),
  ]);
});

test('350 points and three dice: the advice turns with the score', async () => {
  const turn = { points: 350, dice: 3 };
  expect(await advice(turn)).toMatchObject({ measure: 'POINTS', exact: true, bustChance: 60 / 216 });
  expect((await advice(turn)).alternatives).toContainEqual({ move: 'BANK', value: 350 });
  expect(await advice({ ...turn, seats: [{ score: 9700 }, { score: 0 }] })).toMatchObject({
    alternatives: [{ move: 'BANK', value: 1 }, {}],
  });
  expect(await advice({ ...turn, seats: [{ score: 5000 }, { score: 9500 }] })).toMatchObject({
    measure: 'CHANCE',
    best: { move: 'ROLL' },
  });
  expect(await advice({ ...turn, seats: [{ score: 0 }] })).toMatchObject({ measure: 'TURNS', exact: false });
});

test('advice picks a keep, and names the rule that forbids a bank', async () => {
  expect((await advice({ faces: [...'152346'] })).best.text).toBe('Keep 1 for 100');
  const sun = await advice({ preset: 'wimpout-300', faces: ['5', '10', '2', '3', 'SUN'] });
  expect(sun.best.text).toBe('Keep 5, 10, Sun as 10 for 25');
  const flash = await advice({ preset: 'wimpout-300', points: 40, dice: 2, flash: '4' });
  expect(flash).toMatchObject({
    alternatives: [{ move: 'ROLL' }],
    bankObjection: { rule: 'wimpout.futtless' },
  });
  // Of the 25 throws with no 4, those with no 5, 10 or Sun: 3 faces of one die by 2 of the other.
  expect(flash.bustChance).toBe(6 / 25);
});

test.each([
  [{ dice: 0 }, 'dice'],
  [{ dice: 7 }, 'dice must be from 1 to 6.'],
  [{ faces: [...'1234561'] }, 'faces must hold 1 to 6'],
  [{ faces: ['7'] }, 'faces must be real'],
  [{ preset: 'wimpout-300', sunInHand: false }, 'sunInHand'],
  [{ dice: -2, points: 50 }, 'dice'],
  [{ dice: 3 }, 'points cannot be 0'],
  [{ points: 75 }, 'points must be a multiple of 50'],
  [{ points: 2_000_000_000 }, 'points'],
  [{ points: 50, flash: '5' }, 'flash'],
  [{ faces: [...'223346'] }, 'faces leave no choice: the throw is a farkle'],
  [{ preset: 'wimpout-300', faces: [...'66666'] }, 'five 6s win the game'],
  [{ preset: 'wimpout-300', faces: Array(5).fill('10') }, 'a Supernova'],
  [{ preset: 'wimpout-300', points: 40, flash: '4', faces: ['4', '5'] }, 'the throw is void'],
  [{ faces: [...'123456'], dice: 3, points: 50 }, 'faces must hold'],
  [{ faces: [...'123457'] }, 'faces must be real'],
  [{ seats: [{ score: 3000, entered: false }] }, 'seats[0].entered'],
  [{ seats: [{ score: 500 }, { score: 0, entered: true }] }, 'seats[1].entered'],
  [{ seats: [{ score: 10_000 }] }, 'seats[0].score'],
  [{ seats: [{ score: 0, strikes: 1 }] }, 'seats[0].strikes'],
])('advice refuses %j', async (input, message) => {
  await expect(advice(input)).rejects.toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining(message),
  });
});
