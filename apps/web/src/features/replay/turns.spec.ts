import { expect, test } from '@jest/globals';
import { replay } from '@rollbook/record';
import { started } from '../../../../../test/support/scene.js';
import { turnsOf } from './turns.js';

test('a corrected turn shows its right score, and an instant win is named', () => {
  const scene = started('farkle-minimal', 2, { sixAlikeWins: true })
    .state(5000, 100, 200)
    .correct(1, 500)
    .roll('3 3 3 3 3 3');
  const turns = turnsOf(replay(scene.record.events, []), new Set());
  expect(turns.map(({ outcome, total, changed }) => [outcome, total, changed])).toEqual([
    [500, 500, true],
    [100, 100, false],
    [200, 700, false],
    ['WIN', 100, false],
  ]);
});
