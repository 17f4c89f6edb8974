import { games, playBots, strategy, tables } from '../engine.mjs';
import { median, percentile, under } from '../figures.mjs';

/** Three solved games, and two that are estimated. */
const MATCHES = [
  ['wimpout-300', 2],
  ['farkle-minimal', 2],
  ['farkle-facebook', 2],
  ['wimpout-500', 4],
  ['farkle-classic', 4],
];

function timed(work) {
  const startedAt = performance.now();
  work();
  return performance.now() - startedAt;
}

/** The time of each of a game's decisions, taken again. */
function timeDecisions(events) {
  const times = [];
  let game = null;
  for (const event of events) {
    if (event.data.strategy) times.push(timed(() => strategy.botMove(game, tables.shippedTable)));
    game = games.advance(game, event);
  }
  return times;
}

function timeMatch([preset, seats], count) {
  // Playing them all first is the warm-up, and pushes each game's turns out of the solver's small cache.
  const played = Array.from({ length: count }, (_, index) =>
    playBots(preset, Array(seats).fill('MASTER'), `game ${index}`),
  );
  const decisions = played.flatMap(timeDecisions);
  const analyses = played.map((events) => timed(() => strategy.analyse(events, tables.shippedTable)));
  return {
    preset,
    seats,
    decisionMs: decisions.reduce((a, b) => a + b) / decisions.length,
    decisionP99: percentile(decisions, 99),
    analysisMs: median(analyses),
    slowestAnalysisMs: Math.max(...analyses),
  };
}

export function measure({ quick }) {
  const rows = MATCHES.map((match) => timeMatch(match, quick ? 5 : 15));
  const worst = (figure) => Math.max(...rows.map((row) => row[figure]));
  const columns = {
    preset: 'Preset',
    seats: 'Seats',
    decisionMs: 'Decision, mean ms',
    decisionP99: 'Decision, p99 ms',
    analysisMs: 'Analysis, median ms',
    slowestAnalysisMs: 'Analysis, slowest ms',
  };
  const targets = [
    under('A `MASTER` decision: the mean, in the slowest preset', worst('decisionMs'), 2, 'ms'),
    under("A game's analysis: the median, in the slowest preset", worst('analysisMs'), 200, 'ms'),
  ];
  return { title: 'Decisions and analysis', columns, rows, targets };
}
