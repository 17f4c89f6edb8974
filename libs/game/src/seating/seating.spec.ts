import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { tournamentPlan } from './plan.js';
import { rotate } from './rotation.js';
import { tableSizes, upTo } from './tables.js';

function night(count, tableSize, rounds) {
  const past = [];
  while (past.length < rounds) past.push(rotate({ count, past }, tableSize, rounds)[0]);
  return past;
}

function secondMeetings(rounds) {
  const meetings = rounds
    .flat()
    .flatMap((table) => table.flatMap((a) => table.flatMap((b) => (a < b ? `${a} ${b}` : []))));
  return meetings.length - new Set(meetings).size;
}

test.each([
  [7, 2, 7],
  [8, 2, 7],
  [9, 3, 4],
  [12, 3, 4],
  [15, 3, 7],
  [21, 3, 9],
  [24, 3, 11],
  [16, 4, 5],
  [20, 4, 5],
  [22, 4, 7],
  [24, 4, 3],
  [24, 4, 7],
  [28, 4, 9],
  [25, 5, 6],
  [64, 8, 9],
  [256, 8, 20],
  [255, 4, 5],
])('%i at tables of %i meet nobody twice in %i rounds', (count, tableSize, rounds) => {
  const played = night(count, tableSize, rounds);
  for (const round of played) expect(round.flat().sort((a, b) => a - b)).toEqual(upTo(count));
  expect(secondMeetings(played)).toBe(0);
});

test('where a second meeting is forced, there are as few as can be', () => {
  // Each new table of four holds two pairs, or worse, from the two old ones.
  expect(secondMeetings(night(8, 4, 2))).toBe(4);
  expect(secondMeetings(night(12, 4, 2))).toBe(3);
});

test.each([
  [5, 2, 5],
  [22, 4, 3],
  [23, 4, 4],
  [25, 4, 3],
  [59, 6, 3],
  [101, 4, 6],
])('%i at tables of %i share the smaller tables over %i rounds', (count, tableSize, rounds) => {
  const small = night(count, tableSize, rounds)
    .flat()
    .filter(({ length }) => length < tableSize)
    .flat();
  const times = upTo(count).map((one) => small.filter((each) => each === one).length);
  expect(Math.max(...times) - Math.min(...times)).toBeLessThanOrEqual(1);
});

test('a plan says what its night then gives', () => {
  const choices = fc.tuple(
    fc.integer({ min: 2, max: 80 }),
    fc.integer({ min: 2, max: 8 }),
    fc.integer({ min: 1, max: 4 }),
  );
  const holds = fc.property(choices, ([entrants, tableSize, rounds]) => {
    const plan = tournamentPlan({ format: 'ROTATION', entrants, tableSize, rounds });
    const played = night(entrants, tableSize, rounds);
    for (const round of played) {
      expect(round.map(({ length }) => length)).toEqual([...plan.tables, ...Array(plan.byes).fill(1)]);
      expect(new Set(round.flat())).toEqual(new Set(upTo(entrants)));
    }
    expect([plan.rounds, plan.meetTwice]).toEqual([rounds, secondMeetings(played) > 0]);
  });
  fc.assert(holds, { seed: 1, numRuns: 12 });
});

test('tables differ by at most one, and only tables of two leave anyone out', () => {
  expect([tableSizes(25, 4), tableSizes(4, 3), tableSizes(3, 8), tableSizes(5, 2)]).toEqual([
    [4, 4, 4, 4, 3, 3, 3],
    [2, 2],
    [3],
    [2, 2, 1],
  ]);
});

test.each([
  ['ROTATION', 24, 4, { rounds: 3, tables: Array(6).fill(4), byes: 0, meetTwice: false }],
  ['ROTATION', 7, 4, { rounds: 3, tables: [4, 3], byes: 0, meetTwice: true }],
  ['SWISS', 17, 4, { rounds: 3, tables: [4, 4, 3, 3, 3], byes: 0, meetTwice: false }],
  ['SWISS', 5, 2, { rounds: 3, tables: [2, 2], byes: 1, meetTwice: false }],
  ['KNOCKOUT', 16, 4, { rounds: 2, tables: [4, 4, 4, 4], byes: 0, meetTwice: false }],
  ['KNOCKOUT', 5, 2, { rounds: 3, tables: [2], byes: 3, meetTwice: false }],
  ['ROUND_ROBIN', 5, 2, { rounds: 5, tables: [2, 2], byes: 1, meetTwice: false }],
  ['ROTATION', 1, 4, { rounds: 0, tables: [], byes: 0, meetTwice: false }],
])('the plan of a %s of %i at tables of %i', (format, entrants, tableSize, plan) => {
  expect(tournamentPlan({ format, entrants, tableSize })).toEqual(plan);
});
