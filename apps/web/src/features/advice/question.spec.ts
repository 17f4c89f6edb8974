import { expect, test } from '@jest/globals';
import { inputOf, questionIn, searchFor } from './question.js';

test.each([
  ['farkle-facebook', 'score=0&others=0,500&entered=,yes', [null, true, null]],
  ['farkle-facebook', 'score=-500&others=-500&entered=no', [false, true]],
  // A tick that an edit has left behind says nothing.
  ['farkle-facebook', 'score=500&others=0&entered=no,no', [null, null]],
  ['farkle-classic', 'score=0&others=0&entered=yes,yes', [null, null]],
])('a question about %s says who is on the board: %s', (preset, search, entered) => {
  const rules = preset === 'farkle-facebook' ? '{"opening":500}' : '';
  const question = questionIn(new URLSearchParams(`preset=${preset}&rules=${rules}&${search}`));
  expect(inputOf(questionIn(searchFor(question))).seats.map((seat) => seat.entered)).toEqual(entered);
});

const asked = (search) => inputOf(questionIn(new URLSearchParams(search)));

test.each(['2.500', '2,500', '2 500', '2’500'])('reads %s as one number', (typed) => {
  expect(asked({ points: typed, score: typed })).toMatchObject({ points: 2500, seats: [{ score: 2500 }] });
});

test('parts scores that have points in them', () => {
  const { seats } = asked({ score: '0', others: '2.500, 100.000; 350,500' });
  expect(seats.map(({ score }) => score)).toEqual([0, 2500, 100_000, 350, 500]);
});

test.each(['S', '*', 'sun', 'Sol', 'Sonne'])('reads %s as the Sun', (sun) => {
  expect(asked({ preset: 'wimpout-300', faces: `5 ${sun} 10` }).faces).toEqual(['5', '10', 'SUN']);
});
