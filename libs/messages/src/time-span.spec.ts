import { expect, it } from '@jest/globals';
import { english, timeSpan } from './index.js';

it.each([
  [0, '0 seconds'],
  [1, '1 second'],
  [60, '1 minute'],
  [90, '1 minute 30 seconds'],
  [3601, '1 hour'],
  [86_399, '23 hours 59 minutes'],
  [3 * 86_400 + 7200, '3 days 2 hours'],
])('%i seconds read as %s', (seconds, words) => expect(english(timeSpan(seconds))).toBe(words));
