import { cpSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { profiling } from '../contenders.mjs';
import { atMost, percentile } from '../figures.mjs';
import { addLongGame, filledStore } from '../fill.mjs';
import { HttpLine } from '../lines.mjs';
import { MeasuredProcess, scratchFolder } from '../measured-process.mjs';
import { choose, forSeconds, play } from '../play.mjs';
import { CLI, RollbookTable, startRollbook } from '../rollbook.mjs';

const TABLES = 20;
const BETWEEN_MOVES_MS = 200;
const NEIGHBOURS = join(import.meta.dirname, '../neighbours.mjs');
const CASES = {
  analysis: '`analysis` in a loop',
  subscriptions: '2,000 unread subscriptions',
  replay: 'a 5,000-frame `replay` in a loop',
  bots: '200 games of `MASTER` bots',
  lists: '`rebuild`',
};

/** A store of finished games, and two in play for others to read. */
async function prepare(games) {
  const folder = scratchFolder();
  cpSync((await filledStore(games)).folder, folder, { recursive: true });
  const node = await startRollbook(folder);
  const [shortGame, longGame] = [await addLongGame(node, 300), await addLongGame(node, 5000)];
  await node.settle();
  await node.stop();
  return { folder, shortGame, longGame };
}

/** Each move is timed from when it was due. One that is refused ends the benchmark. */
export async function playWhile(tables, goesOn) {
  const start = performance.now();
  const times = [];
  const sit = async (table, index) => {
    for (let due = start + (index * BETWEEN_MOVES_MS) / tables.length; goesOn(); due += BETWEEN_MOVES_MS) {
      await setTimeout(Math.max(due - performance.now(), 0));
      const from = Math.min(due, performance.now());
      await table.move(choose(table.position.turn));
      times.push(performance.now() - from);
    }
  };
  await Promise.all(tables.map(sit));
  return times;
}

async function beside(name, { folder: prepared, ...games }, options) {
  console.error(`[${Math.round(process.uptime())} s] Playing beside ${CASES[name]}...`);
  const seconds = options.quick ? 4 : 12;
  const folder = scratchFolder();
  cpSync(prepared, folder, { recursive: true });
  // Tables that are right are left alone by a rebuild, so one row is made wrong.
  const database = new Sqlite(join(folder, 'rollbook.db'));
  database.exec('delete from games where number = (select min(number) from games)').close();
  // Or the copy would be written out during the moves, and hold up their flushes.
  const copy = await open(join(folder, 'rollbook.db'), 'r+');
  await copy.sync().finally(() => copy.close());
  const node = await startRollbook(folder, { ROLLBOOK_RATE_LIMIT: 'on' });
  const [tables, tokens] = [[], []];
  while (tokens.length < 10) tokens.push((await node.signUp()).token);
  while (tables.length < TABLES) {
    tables.push(new RollbookTable(new HttpLine(node.url, (await node.signUp()).token)));
    await tables.at(-1).begin({ houseRules: { target: 100_000 } });
  }
  await play(tables, (moves) => moves < 200);
  const quiet = await playWhile(tables, forSeconds(seconds));

  const neighbour = new MeasuredProcess([
    NEIGHBOURS,
    JSON.stringify({ name, url: node.url, seconds, tokens, ...games }),
  ]);
  const rebuild = name === 'lists' && new MeasuredProcess([CLI, 'rebuild', '--data', folder]).finished();
  let running = true;
  void (rebuild || neighbour.closed).finally(() => (running = false));
  const profiled = [{ ...node, title: 'Rollbook', name }];
  const busy = await profiling('waiting', profiled, options, () => playWhile(tables, () => running));
  await neighbour.finished();
  for (const table of tables) table.close();
  await node.stop();
  const [quietP99, p99] = [quiet, busy].map((times) => percentile(times, 99));
  return {
    name,
    what: CASES[name],
    quietP50: percentile(quiet, 50),
    quietP99,
    p50: percentile(busy, 50),
    p99,
    worst: Math.max(...busy),
    ...{ answered: '', refused: '', lateMs: '', ...JSON.parse(neighbour.output) },
    rebuildMs: rebuild && (await rebuild).seconds * 1000,
  };
}

/** Everyone is at one address, and the limits are on. */
export async function measure(options) {
  const store = await prepare(options.quick ? 400 : 2000);
  const rows = [];
  for (const name of Object.keys(CASES)) rows.push(await beside(name, store, options));
  const targets = rows.flatMap(({ name, what, p99, quietP99, lateMs, rebuildMs }) =>
    name === 'lists'
      ? atMost(
          'The slowest list and new game during a `rebuild`, against its length',
          lateMs / rebuildMs,
          0.1,
          'x',
        )
      : atMost(`Moves' p99 beside ${what}, against the quiet p99`, p99 / quietP99, 3, 'x'),
  );
  const columns = {
    what: 'Beside',
    quietP50: 'Quiet p50 ms',
    quietP99: 'Quiet p99 ms',
    p50: 'p50 ms',
    p99: 'p99 ms',
    worst: 'Worst ms',
    answered: "The other's answers",
    refused: 'Refusals',
    lateMs: 'Bots late at p99, or the slowest list, ms',
  };
  return { title: 'Moves beside other work', columns, rows, targets };
}
