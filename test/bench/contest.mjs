import { chosen, isRollbook, profiling, startContender } from './contenders.mjs';
import { alternate, atLeast, atMost, median, medians } from './figures.mjs';
import { forSeconds, GAMES_AT_ONCE, round, warmUp } from './play.mjs';

const FULL = { rounds: 7, seconds: 1.5 };
const QUICK = { rounds: 3, seconds: 1.5 };

export const CONTEST_COLUMNS = {
  title: 'Contender',
  movesPerCpuSecond: 'Moves a CPU second',
  spread: 'Range of rounds',
  cpuMs: 'CPU ms a move',
  movesPerSecond: 'Moves a second',
  p50: 'p50 ms',
  p99: 'p99 ms',
  peakMb: 'Peak MB',
};

/** Plays the same game on each contender in turn. Resolves to one row for each. */
export async function contest(part, names, options) {
  const { rounds, seconds } = options.quick ? QUICK : FULL;
  const contenders = [];
  for (const name of chosen(names, options)) {
    const contender = await startContender(name);
    const tables = await contender.openTables(GAMES_AT_ONCE);
    await warmUp(contender, tables, options);
    contenders.push({ ...contender, tables });
  }
  const results = await profiling(part, contenders, options, () =>
    alternate(rounds, contenders, (each) => round(each, each.tables, () => forSeconds(seconds))),
  );
  for (const contender of contenders) await contender.stop();
  return results.map((rounds, index) => {
    const { name, title } = contenders[index];
    const rates = rounds.map(({ movesPerCpuSecond }) => Math.round(movesPerCpuSecond));
    const spread = [Math.min(...rates), Math.max(...rates)]
      .map((rate) => rate.toLocaleString('en'))
      .join(' to ');
    return { name, title, ...medians(rounds), spread, peakMb: rounds.at(-1).peakMb, rounds };
  });
}

/** How many times the CPU of `other` a move of `row` takes: the median of the rounds' ratios. */
const costRatio = (row, other) =>
  median(row.rounds.map(({ cpuMs }, index) => cpuMs / other.rounds[index].cpuMs));

/** A target for each of our rows against one rival, if it ran. */
export function against(rows, rivalName, limit) {
  const rival = rows.find(({ name }) => name === rivalName);
  return (rival ? rows.filter(isRollbook) : []).map((row) =>
    atLeast(`Moves a CPU second: ${row.title} against ${rival.title}`, costRatio(rival, row), limit, 'x'),
  );
}

/** The target for what a move adds to the stack that carries it, if both ran. */
export function overEmpty(rows, limit) {
  const [move, empty] = ['http', 'empty'].map((wanted) => rows.find(({ name }) => name === wanted));
  if (!move || !empty) return [];
  return [
    atMost(`CPU of a move: ${move.title} against an empty mutation`, costRatio(move, empty), limit, 'x'),
  ];
}
