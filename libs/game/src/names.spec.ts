import { expect, test } from '@jest/globals';
import { nameProblem } from './names.js';

test.each([
  '\u2800',
  '\u2800 \u2800',
  '\u3164',
  '\uffa0',
  '\u115f\u1160',
  '\u200b',
  '\u0301',
  '\u2800\u0301',
  '\ufffc',
  '\u{1d159}',
  '\u{13441}',
  '\u{e0041}',
])('%j shows as nothing, and is no name', (name) => {
  expect(nameProblem(name)).toBe('must have a letter, digit or symbol that can be seen');
});

test.each(['Ada', '李', '7', '🎲', '👩‍👩‍👧', '⠁⠀⠃', ' x '])('%j is a name', (name) => {
  expect(nameProblem(name)).toBeNull();
});
