import { expect, test } from '@jest/globals';
import { testDie } from './face-counts.js';

const tested = (...counts: number[]) => testDie({ game: 'FARKLE', faces: [...'123456'], counts });

test('the test has five degrees of freedom', () => {
  // Tables give 0.0199 for a chi-square of 13.4.
  expect(tested(5, 8, 9, 8, 10, 20)).toMatchObject({
    chiSquare: expect.closeTo(13.4),
    p: expect.closeTo(0.0199, 4),
    verdict: 'PASSED',
  });
});

test('a die needs sixty throws to be tested', () => {
  expect(tested(0, 0, 0, 0, 0, 59).verdict).toBe('TOO_FEW');
  expect(tested(0, 0, 0, 0, 0, 60).verdict).toBe('FAILED');
});
