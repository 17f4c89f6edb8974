import { expect, test } from '@jest/globals';
import { roundCost } from './grades.js';

test.each([
  ['CHANCE', 0.00496, 0.004],
  ['CHANCE', 0.005, 0.005],
  ['CHANCE', 0.01996, 0.019],
  ['CHANCE', 0.04999, 0.049],
  ['CHANCE', 0.03196, 0.032],
  ['TURNS', 0.1496, 0.14],
  ['TURNS', 0.2496, 0.25],
] as const)('a cost in %s of %d is shown as %d, which has the same grade', (measure, cost, shown) => {
  expect(roundCost(cost, measure)).toBe(shown);
});
