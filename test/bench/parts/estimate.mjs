import { outcomesOf } from '../../../dist/apps/cli/src/solve/outcomes.js';
import { Calibration } from '../../../dist/apps/cli/src/solve/tally.js';
import { findPreset } from '../../../dist/libs/rules/src/index.js';
import { atMost } from '../figures.mjs';

/** Every preset with no table for two, and each number of seats from three to eight. */
const TRIALS = [
  ['farkle-roller', 2, 100],
  ['farkle-high-roller', 2, 60],
  ['zilch', 2, 100],
  ['wimpout-literal', 2, 150],
  ['farkle-high-stakes', 2, 400],
  ['wimpout-300', 3, 200],
  ['farkle-classic', 4, 300],
  ['wimpout-official', 4, 100],
  ['farkle-high-stakes', 4, 300],
  ['farkle-rookie', 5, 400],
  ['farkle-tavern', 6, 600],
  ['wimpout-strict', 7, 150],
  ['farkle-facebook', 8, 200],
];

/** As `rollbook simulate --calibration --without-luck` does it. */
async function calibrate([preset, seats, games], { quick }) {
  const { rules } = findPreset(preset);
  const bots = Array(seats).fill('MASTER');
  const simulation = {
    preset,
    rules,
    houseRules: null,
    bots,
    seed: '1',
    withoutLuck: true,
    calibration: true,
  };
  const calibration = new Calibration(0.1);
  for await (const { forecasts } of outcomesOf(simulation, quick ? 20 : games))
    calibration.addGame(forecasts);
  const missOf = ({ forecast, outcome }) => 100 * Math.abs(outcome - forecast);
  const [worst] = calibration.bands().sort((a, b) => missOf(b) - missOf(a));
  return {
    preset,
    seats,
    games,
    forecast: 100 * worst.forecast,
    miss: missOf(worst),
    margin: 100 * worst.margin,
  };
}

export async function measure(options) {
  const rows = [];
  for (const trial of TRIALS) rows.push(await calibrate(trial, options));
  const columns = {
    preset: 'Preset',
    seats: 'Seats',
    games: 'Games',
    forecast: "The worst band's forecast, %",
    miss: 'Its miss, points',
    margin: 'Margin at 95%',
  };
  const worst = Math.max(...rows.map(({ miss }) => miss));
  return {
    title: 'The estimate',
    columns,
    rows,
    targets: [atMost('The estimate, in its worst band', worst, 3, 'points')],
  };
}
