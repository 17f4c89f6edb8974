import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { findPreset } from '@rollbook/rules';
import { shippedTable, TABLES_FOLDER } from '@rollbook/tables';
import { seededRandom } from '../../../../test/support/play-game.js';
import { bestTurn, Duel, Solo, solveTable, TABLE_SPECS, tableFor } from '../index.js';
import { estimatedOutlook } from '../outlook/estimate.js';
import { solveDuel } from './duel.js';
import { turnGraphOf } from './turn-graph.js';
import { TurnSolver } from './turn-solver.js';

const counts: Record<string, { bestTurn: number }> = JSON.parse(
  readFileSync('test/fixtures/cases/counts.json', 'utf8'),
);
const rulesOf = (preset: string) => findPreset(preset)!.rules;

test.each(Object.entries(counts))('the best turn of %s', (preset, expected) => {
  expect(bestTurn(rulesOf(preset))).toBeCloseTo(expected.bestTurn, 5);
});

test.each([
  ['farkle-facebook', 0.53487, 5],
  ['farkle-minimal', 0.536953, 6],
  ['wimpout-300', 0.528737, 6],
  ['wimpout-strict', 0.521746, 6],
  ['wimpout-official', 0.523031, 6],
])('the first seat of %s wins %d', (preset, chance, digits) => {
  const duel = new Duel(rulesOf(preset), shippedTable(`${preset}.duel`));
  const start = duel.ladder.footingOf({ score: 0, strikes: 0 });
  expect(duel.chance(start, start)).toBeCloseTo(chance, digits);
});

test.each(TABLE_SPECS)('sampled entries of $name meet their own equations', ({ name, rules, seats }) => {
  const random = seededRandom(6);
  const solver = new TurnSolver(turnGraphOf(rules));
  const game = new (seats === 1 ? Solo : Duel)(rules, shippedTable(name));
  const { rungs, strikeCounts } = game.ladder;
  expect(shippedTable(name)).toHaveLength((rungs * strikeCounts) ** seats);
  const footing = () => ({
    rung: Math.floor(random() * rungs),
    strikes: Math.floor(random() * strikeCounts),
  });
  for (let sample = 0; sample < 100; sample++) {
    const [me, rival] = [footing(), footing()];
    // With every keep and a longer turn, so that the solver's short cuts are tested too.
    const stakes = game.stakes(me, rival);
    const worth = solver.solve({ ...stakes, moreCanHurt: true, enough: stakes.enough + 50 });
    if (game instanceof Solo) expect((1 - worth) / game.turns[game.indexOf(me)]!).toBeCloseTo(1, 6);
    else expect(Math.abs(worth - game.chance(me, rival))).toBeLessThan(1e-6);
  }
});

test.each([
  ['farkle-tavern', 2],
  ['farkle-rookie', 1],
])('solving %s for %d afresh gives the shipped table, bit for bit', (preset, seats) => {
  const spec = tableFor(rulesOf(preset), seats)!;
  expect(Buffer.from(solveTable(spec).buffer).equals(Buffer.from(shippedTable(spec.name).buffer))).toBe(true);
});

// The presets with a penalty take minutes, so a short game stands in for them.
test('with a penalty, sweeps go on until every entry meets its equation, and tell their progress', () => {
  const rules = {
    ...rulesOf('farkle-minimal'),
    target: 200,
    penalty: { after: 2, points: 500, consecutive: true },
  };
  const sweeps: number[] = [];
  const duel = solveDuel(rules, ({ sweep, done }) => done === 1 && sweeps.push(sweep));
  expect(sweeps.slice(0, 3)).toEqual([1, 2, 3]);
  const solver = new TurnSolver(turnGraphOf(rules));
  const footings = [0, 1].flatMap((strikes) =>
    Array.from({ length: duel.ladder.rungs }, (_, rung) => ({ rung, strikes })),
  );
  const misses = footings.flatMap((me) =>
    footings.map((rival) => Math.abs(solver.solve(duel.stakes(me, rival)) - duel.chance(me, rival))),
  );
  expect(Math.max(...misses)).toBeLessThan(1e-6);
});

test('the tables that ship are those of the solved presets, and under 10 MB in all', () => {
  const files = readdirSync(TABLES_FOLDER);
  expect(files.toSorted()).toEqual(TABLE_SPECS.map(({ name }) => `${name}.f32`).toSorted());
  expect(files.reduce((sum, file) => sum + statSync(TABLES_FOLDER + file).size, 0)).toBeLessThan(10e6);
});

test.each(TABLE_SPECS.filter(({ seats }) => seats === 2))(
  'on average the estimate is within 1.5%% of $name',
  ({ name, rules }) => {
    const random = seededRandom(6);
    const solver = new TurnSolver(turnGraphOf(rules));
    const { step } = solver.graph;
    const duel = new Duel(rules, shippedTable(name));
    const estimate = estimatedOutlook(rules, false);
    const seat = () => ({
      score: rules.opening + step * Math.floor((random() * (rules.target - rules.opening)) / step),
      strikes: Math.floor(random() * duel.ladder.strikeCounts),
      entered: true,
      out: false,
    });
    let error = 0;
    for (let sample = 0; sample < 100; sample++) {
      const [me, rival] = [seat(), seat()];
      const exact = duel.chance(duel.ladder.footingOf(me), duel.ladder.footingOf(rival));
      error += Math.abs(solver.solve(estimate.stakes({ seats: [me, rival], closer: null }, 0)) - exact) / 100;
    }
    expect(error).toBeLessThan(0.015);
  },
);

test('the estimate for farkle-roller is within 4 points of a sample from its exact solution', () => {
  const rules = rulesOf('farkle-roller');
  const solver = new TurnSolver(turnGraphOf(rules));
  const [, ...rows] = readFileSync('test/fixtures/farkle-roller-exact.csv', 'utf8').trim().split('\n');
  const misses = rows.map((row) => {
    const [score, strikes, rivalScore, rivalStrikes, chance] = row.split(',').map(Number);
    const seat = (score, strikes) => ({ score, strikes, entered: true, out: false });
    const seats = [seat(score, strikes), seat(rivalScore, rivalStrikes)];
    return Math.abs(solver.solve(estimatedOutlook(rules, false).stakes({ seats, closer: null }, 0)) - chance);
  });
  expect(Math.max(...misses)).toBeLessThan(0.04);
  expect(misses.reduce((sum, miss) => sum + miss) / rows.length).toBeLessThan(0.01);
});

test('a bank that begins the last turns is followed past a lead that the smallest bank would pass', () => {
  const rules = rulesOf('farkle-roller');
  const duel = new Duel(rules);
  const at = (score) => duel.ladder.footingOf({ score, strikes: 0 });
  expect(duel.stakes(at(9800), at(9950)).enough).toBeGreaterThan(20);
});

test('a table covers its own rules and seats, in any key order, and nothing else', () => {
  const rules = rulesOf('farkle-rookie');
  const reordered = Object.fromEntries(Object.entries(rules).reverse()) as typeof rules;
  const names = [
    tableFor(reordered, 1),
    tableFor(rules, 2),
    tableFor(rules, 3),
    tableFor({ ...rules, target: 5050 }, 2),
  ];
  expect(names.map((spec) => spec?.name)).toEqual([
    'farkle-rookie.solo',
    'farkle-rookie.duel',
    undefined,
    undefined,
  ]);
});
