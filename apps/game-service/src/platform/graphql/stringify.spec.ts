import { expect, test } from '@jest/globals';
import { stringifyInSteps } from './stringify.js';

const list = (length: number) => Array.from({ length }, (_, index) => ({ index, text: '"]},🎲' }));

test.each([
  [{ data: { game: null } }, 0],
  [{ errors: undefined, data: { 'a"': list(100), b: list(101), c: [] }, more: null }, 2],
  [{ data: { games: [{ replay: list(250) }], replay: list(300) } }, 4],
])('an answer is the text that JSON.stringify gives (%#)', async (answer, pauses) => {
  let paused = 0;
  expect(await stringifyInSteps(answer, async () => void paused++)).toBe(JSON.stringify(answer));
  expect(paused).toBe(pauses);
});
