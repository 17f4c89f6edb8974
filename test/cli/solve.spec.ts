import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { TABLES_FOLDER } from '@rollbook/tables';
import { rollbook, tempFolder } from '../support/server.js';

const json = async (...args: string[]) => JSON.parse((await rollbook([...args, '--json'])).stdout);
const simulate = (preset: string, bots: string, games: number, ...more: string[]) =>
  json('simulate', preset, '--bots', bots, '--games', String(games), ...more);

test('solve computes Cosmic Wimpout afresh, and writes the table that ships', async () => {
  const out = tempFolder();
  const { bestTurn, firstSeatWins } = await json('solve', 'wimpout-300', '--out', out);
  expect([bestTurn.toFixed(6), firstSeatWins.toFixed(6)]).toEqual(['25.050789', '0.528737']);
  const [fresh, shipped] = [out, TABLES_FOLDER].map((folder) =>
    readFileSync(join(folder, 'wimpout-300.duel.f32')),
  );
  rmSync(out, { recursive: true });
  expect(fresh!.equals(shipped!)).toBe(true);
}, 300_000);

test('with no exact solver, only the best turn is given', async () => {
  expect(await json('solve', 'zilch')).toMatchObject({
    bestTurn: expect.closeTo(623.017489, 5),
    firstSeatWins: null,
  });
});

test('MASTER against itself agrees with the solver, turn by turn', async () => {
  const { firstSeatWins, calibration } = await simulate(
    'farkle-tavern',
    'master,master',
    1000,
    '--calibration',
  );
  expect([firstSeatWins.low < 0.557117, firstSeatWins.high > 0.557117]).toEqual([true, true]);
  for (const { forecast, outcome } of calibration.bands)
    expect(Math.abs(forecast - outcome)).toBeLessThan(0.06);
});

test.each(['master,steady', 'steady,casual'])(
  'of %s the first wins more, beyond sampling error',
  async (bots) => {
    const { seats, withoutLuck } = await simulate('farkle-tavern', bots, 80, '--without-luck');
    expect(withoutLuck.low).toBeGreaterThan(0.5);
    expect(withoutLuck.value).toBeGreaterThan(seats[0].winRate.low);
    expect(withoutLuck.value).toBeLessThan(seats[0].winRate.high);
  },
);

test('between two MASTERs, all is luck', async () => {
  const { withoutLuck } = await simulate('wimpout-300', 'master,master', 5, '--without-luck');
  const even = expect.closeTo(0.5, 5);
  expect(withoutLuck).toEqual({ value: even, low: even, high: even });
});

test('the same seed gives the same games, and another gives others', async () => {
  const runs = await Promise.all(
    ['a', 'a', 'b'].map((seed) => simulate('zilch', 'casual steady', 10, '--seed', seed)),
  );
  expect(runs[1]).toEqual(runs[0]);
  expect(runs[2].turns).not.toEqual(runs[0].turns);
});

test.each([
  [['solve', 'yahtzee'], 'preset'],
  [['solve', 'zilch', '--house-rules', '{"target":-1}'], 'target'],
  [['solve', 'zilch', '--out', 'tables'], 'no table to write'],
  [['simulate', '--bots', 'master,genius'], 'CASUAL, STEADY, MASTER'],
  [['simulate', '--bots', 'master', '--without-luck'], 'two bots or more'],
  [['simulate', '--games', '0'], 'whole number'],
])('%j is refused with its cause', async (args, cause) => {
  const { code, stdout, stderr } = await rollbook(args);
  expect([code > 0, stdout, stderr]).toEqual([true, '', expect.stringContaining(cause)]);
});
