import { expect, test } from '@jest/globals';
import { nameProblem, sameName } from './names.js';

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

test.each([
  ['Zoë', 'Zoe\u0308'],
  ["O'Neil", 'O’Neil'],
  ["O'Neil", 'O´Neil'],
  ['Ann-Marie', 'Ann\u2011Marie'],
  ['Ann-Marie', 'Ann–Marie'],
  ['Ann Lee', 'Ann\u00a0 Lee'],
  ['Ann Lee', '\u200bAnn Le\u00ade'],
  ['Ann Lee', 'ＡＮＮ\u3000ＬＥＥ'],
  ['Νίκος', 'ΝΊΚΟΣ'],
])('%j and %j are one name', (a, b) => expect(sameName(a, b)).toBe(true));

test.each([
  ['José', 'Jose'],
  ['Ann Lee', 'Annlee'],
  ['Ann-Marie', 'Ann Marie'],
])('%j and %j are two names', (a, b) => expect(sameName(a, b)).toBe(false));
