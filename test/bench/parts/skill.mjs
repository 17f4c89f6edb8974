import { playBots, strategy, tables } from '../engine.mjs';
import { atLeast } from '../figures.mjs';

const PRESETS = ['wimpout-300', 'farkle-minimal', 'farkle-facebook'];

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const spread = (values) => Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);
/** How many games it takes for a difference to be as large as its margin at 95%. */
const gamesToTell = (difference, deviation) => Math.ceil(((1.96 * deviation) / difference) ** 2);

function compare(preset, count) {
  const games = Array.from({ length: count }, (_, index) => {
    const events = playBots(preset, ['MASTER', 'STEADY'], `skill ${index}`);
    const analysis = strategy.analyse(events, tables.shippedTable);
    const [master, steady] = [0, 1].map((seat) => strategy.accuracyIn(analysis, seat));
    return { master, steady, result: strategy.resultWithoutLuck(events, tables.shippedTable) };
  });
  // The true share of wins, which the wins themselves would take far more games to give.
  const wins = mean(games.map(({ result }) => result));
  const costOf = (who) =>
    mean(games.map((game) => game[who].cost)) / mean(games.map((game) => game[who].choices));
  const gaps = games.map(({ master, steady }) => steady.cost - master.cost);
  const byWins = gamesToTell(wins - 0.5, 0.5);
  const byAccuracy = gamesToTell(mean(gaps), spread(gaps));
  return {
    preset,
    wins: 100 * wins,
    cost: 100 * costOf('steady'),
    byWins,
    byAccuracy,
    ratio: byWins / byAccuracy,
  };
}

export function measure({ quick }) {
  const rows = PRESETS.map((preset) => compare(preset, quick ? 50 : 500));
  return {
    title: 'Telling STEADY from MASTER',
    columns: {
      preset: 'Preset',
      wins: '`MASTER` wins, %',
      cost: '`STEADY` gives away, % a choice',
      byWins: 'Games, by results',
      byAccuracy: 'Games, by accuracy',
      ratio: 'Ratio',
    },
    rows,
    targets: [
      atLeast(
        'Games to tell `STEADY` from `MASTER`: by results against by accuracy',
        Math.min(...rows.map(({ ratio }) => ratio)),
        10,
        'x',
      ),
    ],
  };
}
