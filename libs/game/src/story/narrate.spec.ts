import { expect, it } from '@jest/globals';
import { started } from '../../../../test/support/scene.js';
import { seatLabels } from '../index.js';

it('tells of a flash, a void throw and a wimpout', () => {
  const scene = started('wimpout-300', 2);
  expect(scene.score('5 3 5 4 SUN').sentences).toEqual([
    'Ada keeps 5, 5, Sun for 50: a flash of 5s to clear.',
  ]);
  expect(scene.roll('2 5').sentences[1]).toMatch(/shows a 5 .* void and Ada rolls again/);
  expect(scene.roll('2 3').sentences).toEqual([
    'Ada rolls 2, 3.',
    "A wimpout: Ada loses the turn's 50 points.",
    'Turn 2: Ben to roll.',
  ]);
});

it('tells of hot dice, a bank and a solo win', () => {
  const scene = started('farkle-rookie', 1, { target: 1600 });
  expect(scene.score('1 2 3 4 5 6').sentences[0]).toContain('for 1500: hot dice');
  expect(scene.bank('1 2 3 3 4 6').sentences).toEqual([
    'Ada banks 1600 for a total of 1600.',
    'Ada has entered and is on the board.',
    'Ada reaches 1600 in 1 turn and wins.',
  ]);
});

it('no two seats share a label', () => {
  expect(seatLabels(['Ada', 'Computer', 'Computer', null])).toEqual([
    'Ada',
    'Computer 1',
    'Computer 2',
    'Seat 4',
  ]);
  expect(new Set(seatLabels(['Computer 1', 'Computer', 'Computer'])).size).toBe(3);
  expect(new Set(seatLabels(['Seat 2', null])).size).toBe(2);
});
