import { cupFor } from '../../../dist/apps/cli/src/solve/batch.js';
import { Mean } from '../../../dist/apps/cli/src/solve/tally.js';
import { findPreset } from '../../../dist/libs/rules/src/index.js';
import { FIRST_MASTER, moveBy, playing, resultWithoutLuck } from '../../../dist/libs/strategy/src/index.js';
import { shippedTable } from '../../../dist/libs/tables/src/index.js';

const TRIALS = [
  ['wimpout-strict', 2, 60],
  ['wimpout-official', 2, 60],
  ['farkle-roller', 2, 150],
  ['farkle-high-roller', 2, 60],
  ['zilch', 2, 150],
  ['wimpout-literal', 2, 100],
  ['farkle-high-stakes', 2, 200],
  ['farkle-classic', 4, 200],
];

/** One `master/2` against `master/1` in the other seats. */
function edgeIn([preset, seats, games], { quick }) {
  const levels = Array(seats).fill(null).with(0, 'MASTER');
  const match = { preset, rules: findPreset(preset).rules, houseRules: null, levels };
  const results = new Mean();
  for (let number = 0; number < (quick ? 10 : games); number++) {
    const turns = playing(match, cupFor('masters', String(number)), shippedTable);
    let step = turns.next();
    while (!step.done) step = turns.next(moveBy(FIRST_MASTER, step.value, shippedTable));
    results.add(resultWithoutLuck(step.value.events, shippedTable));
  }
  const { value, high } = results.estimate();
  return { preset, seats, games, edge: 100 * (value - 1 / seats), margin: 100 * (high - value) };
}

export function measure(options) {
  const columns = {
    preset: 'Preset',
    seats: 'Seats',
    games: 'Games',
    edge: 'Wins above an even share, points',
    margin: 'Margin at 95%',
  };
  return {
    title: '`master/2` against `master/1`',
    columns,
    rows: TRIALS.map((trial) => edgeIn(trial, options)),
  };
}
