import { expect, test } from '@jest/globals';
import { fold } from '@rollbook/game';
import { english } from '@rollbook/messages';
import { findPreset } from '@rollbook/rules';
import { shippedTable } from '@rollbook/tables';
import { playGame } from '../../../../test/support/play-game.js';
import { gameOf } from '../advice/question.js';
import { advise, analyse, blunderIn, habitsIn, hadChoice, seatsToStudy, slipsIn } from '../index.js';

const rulesOf = (preset: string) => findPreset(preset)!.rules;
const seatsAt = (...scores: number[]) => scores.map((score) => ({ score }));
const advice = (preset: string, question: object) =>
  advise({ rules: rulesOf(preset), ...question }, shippedTable);

test.each([
  [
    'farkle-minimal',
    { seats: seatsAt(2000, 9000), points: 400, dice: 3 },
    'Roll: the chance of a farkle with 3 dice is 28%, with 400 points at risk. A bank ends the turn 6,600 behind, with a rival 1,000 from the goal.',
  ],
  [
    'farkle-minimal',
    { seats: seatsAt(5000, 4000), points: 600, faces: ['1', '2', '3'] },
    'Keep 1 for 100, then bank: the chance of a farkle with 2 dice is 44%, with 700 points at risk. A bank ends the turn 1,700 ahead.',
  ],
  [
    'farkle-roller',
    { seats: seatsAt(1000), faces: ['1', '2', '3', '3', '4', '6'] },
    'Keep 1 for 100, then roll, as you must: the chance of a farkle with 5 dice is 8%, with 100 points at risk.',
  ],
  [
    'farkle-rookie',
    { seats: [{ score: 1000, strikes: 2 }], points: 300, dice: 3 },
    'Bank: the chance of a farkle with 3 dice is 28%, with 300 points and a penalty of 1,000 at risk. A bank leaves 3,700 to go.',
  ],
  [
    'farkle-classic',
    { seats: seatsAt(9000, 10_000), points: 1000, dice: 1 },
    'Roll: the chance of a farkle with 1 die is 67%, with 1,000 points at risk. It takes 1,050 this turn to pass the leader.',
  ],
  [
    'farkle-tavern',
    { seats: seatsAt(3500, 0), points: 500, dice: 6 },
    'Bank: the chance of a farkle with 6 dice is 3%, with 500 points at risk. A bank wins the game.',
  ],
])('a verdict in %s says why: %j', (preset, question, why) => {
  expect(english(advice(preset, question).why)).toBe(why);
});

test('a value that the floor on totals has touched is not called exact', () => {
  const exact = (preset, ...scores) => advice(preset, { seats: seatsAt(...scores) }).exact;
  expect([
    exact('farkle-rookie', -500, 0),
    exact('farkle-rookie', 0, -1000),
    exact('farkle-rookie', -2500, 0),
  ]).toEqual([true, false, false]);
  expect([exact('farkle-high-roller', -1000), exact('farkle-high-roller', -2000)]).toEqual([true, false]);
  const { events } = playGame({ preset: 'farkle-rookie', seed: 3, maxMoves: 400 });
  const fallen = events.map((event) =>
    event.type === 'PenaltyCharged' ? { ...event, data: { ...event.data, points: 4000 } } : event,
  );
  expect(fallen).not.toEqual(events);
  expect(analyse(fallen, shippedTable).exact).toBe(false);
});

test("a player's habits add up to what their choices cost", () => {
  const { events } = playGame({ preset: 'farkle-classic', seed: 2 });
  const analysis = analyse(events, shippedTable);
  const habits = habitsIn(slipsIn(events, analysis, [0]));
  const costs = habits.map(({ cost }) => cost);
  expect(costs.reduce((sum, cost) => sum + cost)).toBeCloseTo(analysis.seats[0]!.cost, 4);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
});

test('an early bank is named with its dice and the scores', () => {
  const game = gameOf({ rules: rulesOf('farkle-minimal'), seats: seatsAt(2000, 9000), points: 400, dice: 3 });
  expect(english(habitsIn([{ game, fault: 'BANKS_EARLY', decision: { cost: 0.01 } }])[0]!.name)).toBe(
    'You bank too early with three dice when behind',
  );
});

test('the coach finds a blunder in a keep or in what follows it, and lets a good move pass', () => {
  const game = gameOf({
    rules: rulesOf('farkle-minimal'),
    seats: seatsAt(5000, 5000),
    points: 500,
    faces: ['1', '1', '1', '2'],
  });
  const check = (dice, then) => blunderIn(game, [{ type: 'setAside', dice }, { type: then }], shippedTable);
  expect(english(check([2], 'bank').why)).toMatch(/^Keep 1, 1, 1 for 1000, then bank/);
  expect(english(check([2, 3, 4], 'roll').why)).toMatch(/^Bank/);
  expect(check([2, 3, 4], 'bank')).toBeNull();
});

test.each([
  [{ seats: seatsAt(3000, 5000), points: 2000, dice: 3 }, '2,000 points with 3 dice'],
  [{ seats: seatsAt(3000, 5000), points: 600, faces: ['1', '2'] }, '700 points with 1 die'],
  // A rival who has not entered gets no offer, and after the last turn nobody does.
  [{ seats: seatsAt(3000, 0), points: 2000, dice: 3 }, undefined],
  [{ seats: seatsAt(9000, 10_000), points: 2000, dice: 3 }, undefined],
  [{ seats: seatsAt(3000), points: 2000, dice: 3 }, undefined],
])('a verdict names the piggyback that a bank would offer: %j', (question, offer) => {
  expect(/may piggyback on (.*)\.$/.exec(english(advice('farkle-high-stakes', question).why))?.[1]).toBe(
    offer,
  );
});

test("a stranger studies the people's seats, and only a game with a choice counts", () => {
  const { events } = playGame({ preset: 'farkle-tavern', seats: ['BOT', 'LOCAL'] });
  expect(seatsToStudy(fold(events), null)).toEqual([1]);
  const beforeAnyThrow = events.slice(0, events.findIndex(({ type }) => type === 'TurnStarted') + 1);
  expect([events, beforeAnyThrow].map((some) => hadChoice(analyse(some, shippedTable), [1]))).toEqual([
    true,
    false,
  ]);
});

test('the verdict on a graded keep also says what that keep risks', () => {
  const whys = [1, 2, 3].flatMap((seed) =>
    analyse(playGame({ preset: 'farkle-minimal', seed }).events, shippedTable).steps.flatMap(
      ({ decision }) => (decision && english(decision.why).includes('After the keep') ? decision : []),
    ),
  );
  expect(whys.filter(({ grade }) => !grade)).toEqual([]);
  expect(whys.map(({ why }) => english(why))).toContainEqual(
    expect.stringMatching(
      /with 5 dice is 8%.* After the keep that was made, the chance of a farkle with 3 dice is 28%/,
    ),
  );
});
