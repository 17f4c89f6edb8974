import { expect, test } from '@jest/globals';
import { findPreset } from '@rollbook/rules';
import { apiAlternative } from '../analysis/api-analysis.js';
import { NO_TABLES } from '../tables.js';
import { advise } from './advice.js';
import { adviceFrom } from './from-api.js';
import { gameOf } from './question.js';

test.each([
  ['farkle-classic', { points: 350, dice: 3 }],
  ['farkle-classic', { faces: ['1', '5', '5', '5', '2', '3'] }],
  ['wimpout-300', { faces: ['5', '10', '2', '3', 'SUN'] }],
  ['wimpout-300', { faces: ['5', '2', '3', '4', '5'] }],
])('advice on %s, %j, comes back whole from the API', (preset, turn) => {
  const question = { rules: findPreset(preset).rules, ...turn };
  const advice = advise(question, NO_TABLES);
  const { measure, exact, bustChance } = advice;
  const answer = { measure, exact, bustChance, alternatives: advice.alternatives.map(apiAlternative) };
  expect(adviceFrom(answer, gameOf(question))).toEqual(advice);
});
