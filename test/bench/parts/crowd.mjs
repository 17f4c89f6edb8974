import { setTimeout } from 'node:timers/promises';
import { chosen, profiling, startContender } from '../contenders.mjs';
import { atMost, percentile, under } from '../figures.mjs';
import { WatchedTable } from '../watched-table.mjs';

const BETWEEN_MOVES_MS = 5000;
const FULL = { games: 2000, warmUpMoves: 2, moves: 4 };
const QUICK = { games: 500, warmUpMoves: 1, moves: 2 };
const SEATED_AT_ONCE = 20;

async function seat(contender, games) {
  const crowd = [];
  while (crowd.length < games) {
    const tables = await contender.openTables(SEATED_AT_ONCE);
    const arrivals = tables.map((table) => new WatchedTable(table, contender.url));
    await Promise.all(arrivals.map((table) => table.begin()));
    crowd.push(...arrivals);
  }
  return crowd;
}

/** Each move is timed from when it was due, so a server that falls behind is not spared the moves that wait. */
async function playByTheClock(crowd, moves) {
  const start = performance.now();
  const [answers, frames] = [[], []];
  const sit = async (table) => {
    const first = start + Math.random() * BETWEEN_MOVES_MS;
    for (let move = 0; move < moves; move++) {
      const due = first + move * BETWEEN_MOVES_MS;
      await setTimeout(Math.max(due - performance.now(), 0));
      // A timer may fire a little early.
      const from = Math.min(due, performance.now());
      const { answeredAt, seenAt } = await table.move();
      answers.push(answeredAt - from);
      frames.push(seenAt - from);
    }
  };
  await Promise.all(crowd.map(sit));
  return { answers, frames };
}

async function gather(name, options) {
  const { games, warmUpMoves, moves } = options.quick ? QUICK : FULL;
  const contender = await startContender(name);
  const crowd = await seat(contender, games);
  await playByTheClock(crowd, warmUpMoves);
  const row = await profiling('crowd', [contender], options, async () => {
    const before = await contender.usage();
    const { answers, frames } = await playByTheClock(crowd, moves);
    await contender.settle();
    const { cpuMs, peakMb } = await contender.usage();
    return {
      p50: percentile(answers, 50),
      p99: percentile(answers, 99),
      frameP99: percentile(frames, 99),
      cpuMs: (cpuMs - before.cpuMs) / answers.length,
      peakMb,
    };
  });
  for (const table of crowd) table.close();
  await contender.stop();
  return { name, title: contender.title, games, ...row };
}

export async function measure(options) {
  const rows = [];
  for (const name of chosen(['http', 'ws'], options)) rows.push(await gather(name, options));
  if (rows.length === 0) return null;
  const columns = {
    title: 'Contender',
    games: 'Games',
    p50: 'p50 ms',
    p99: 'p99 ms',
    frameP99: 'p99 ms to the subscriber',
    cpuMs: 'CPU ms a move',
    peakMb: 'Peak MB',
  };
  const targets = rows.flatMap(({ title, games, p50, p99, peakMb }) => [
    atMost(`${games.toLocaleString('en')} live games, p99 against p50: ${title}`, p99 / p50, 5, 'x'),
    under(`${games.toLocaleString('en')} live games, p99: ${title}`, p99, 50, 'ms'),
    under(`${games.toLocaleString('en')} live games, memory: ${title}`, peakMb, 400, 'MB'),
  ]);
  return { title: 'A crowd', columns, rows, targets };
}
