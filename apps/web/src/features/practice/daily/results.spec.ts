import { expect, test } from '@jest/globals';
import { dayOf, noteTry, shareText, streakOf } from './results.js';

const play = (date, tries) => tries.map((place, index) => noteTry(date, index, place)).at(-1);

test('a streak counts finished days in a row, and a first try stands', () => {
  play('2027-02-27', [0, 0, 0, 0, 0]);
  expect(streakOf(dayOf('2027-02-28'))).toBe(1);
  const second = play('2027-02-28', [0, 1, 0, 3, 0]);
  expect(play('2027-02-28', [0, 0, 0, 0, 0])).toEqual(second);
  expect(shareText(second, 'LINK')).toBe('Rollbook daily five, 2027-02-28\n🟩⬛🟩⬛🟩 3/5 🔥2\nLINK');
  expect(dayOf('2027-02-27')).toEqual(second);
  expect([streakOf(dayOf('2027-03-01')), streakOf(dayOf('2027-03-02'))]).toEqual([2, 0]);
  play('2027-03-01', [0, 0]);
  expect(streakOf(dayOf('2027-03-02'))).toBe(0);
});
