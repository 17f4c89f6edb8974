import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { installBoardgame } from './boardgame/install.mjs';
import { HttpLine, SocketLine } from './lines.mjs';
import { MeasuredProcess, scratchFolder } from './measured-process.mjs';
import { startPostgres } from './postgres.mjs';
import { RollbookTable, startRollbook } from './rollbook.mjs';

/** boardgame.io answers before it writes, so its last writes are given this long. */
const LAST_WRITES_MS = 250;

const rollbook = (Line) => async (database) => {
  const settings = database && {
    ROLLBOOK_DATABASE_URL: database.url,
    ROLLBOOK_SECRET: randomBytes(32).toString('hex'),
  };
  const node = await startRollbook(scratchFolder(), settings);
  return { ...node, table: async () => new RollbookTable(new Line(node.url, (await node.signUp()).token)) };
};

const boardgame = (store) => async (database) => {
  installBoardgame();
  (await import('./boardgame/same-game.mjs')).requireSameGame();
  const { BoardgameTable } = await import('./boardgame/table.mjs');
  const main = join(import.meta.dirname, 'boardgame/server.mjs');
  const server = new MeasuredProcess([main, store, database?.url ?? scratchFolder()]);
  const url = await server.address();
  return {
    server,
    table: async () => new BoardgameTable(url),
    settle: () => setTimeout(LAST_WRITES_MS),
    stop: () => server.stop(),
  };
};

/** Each of its "moves" is a mutation that does nothing. */
async function emptyMutation() {
  const server = new MeasuredProcess([join(import.meta.dirname, 'empty-server.mjs')]);
  const url = await server.address();
  const table = async (line = new HttpLine(url)) => ({
    position: { version: 0, turn: { keeps: [] } },
    move: () => line.ask('mutation { nothing }'),
    close: () => line.close(),
  });
  return { server, table, settle: async () => {}, stop: () => server.stop() };
}

export const CONTENDERS = {
  empty: { title: 'An empty mutation, HTTP', start: emptyMutation },
  http: { title: 'Rollbook, SQLite, HTTP', start: rollbook(HttpLine) },
  ws: { title: 'Rollbook, SQLite, graphql-ws', start: rollbook(SocketLine) },
  'bgio-memory': { title: 'boardgame.io, in memory', start: boardgame('memory') },
  'bgio-flatfile': { title: 'boardgame.io, FlatFile', start: boardgame('flatfile') },
  'pg-http': { title: 'Rollbook, PostgreSQL, HTTP', start: rollbook(HttpLine), postgres: true },
  'pg-ws': { title: 'Rollbook, PostgreSQL, graphql-ws', start: rollbook(SocketLine), postgres: true },
  'bgio-postgres': { title: 'boardgame.io, bgio-postgres', start: boardgame('postgres'), postgres: true },
};

export const isRollbook = ({ title }) => title.startsWith('Rollbook');

/** Those of `names` that --only leaves in. */
export const chosen = (names, { only }) => names.filter((name) => !only || only.includes(name));

/** Starts a contender on an empty store of its own. */
export async function startContender(name) {
  const { title, start, postgres } = CONTENDERS[name];
  const database = postgres ? await startPostgres() : undefined;
  const node = await start(database);
  const tables = [];
  return {
    ...node,
    name,
    title,
    async openTables(count) {
      const opened = [];
      while (opened.length < count) opened.push(await node.table());
      tables.push(...opened);
      return opened;
    },
    async usage() {
      const { cpuMs, peakMb } = await node.server.ask('usage');
      const databaseMs = database?.cpuMs() ?? 0;
      return { cpuMs: cpuMs + databaseMs, databaseMs, peakMb };
    },
    async stop() {
      for (const table of tables) table.close();
      await node.stop();
      await database?.stop();
    },
  };
}

/** With --cpu-prof, profiles those of the servers that are Rollbook's while `work` runs. */
export async function profiling(part, nodes, { cpuProf }, work) {
  const ours = cpuProf ? nodes.filter(isRollbook) : [];
  if (cpuProf) mkdirSync(cpuProf, { recursive: true });
  for (const { server } of ours) await server.ask('startProfile');
  const result = await work();
  for (const { server, name } of ours)
    await server.ask('saveProfile', join(cpuProf, `${part}-${name}.cpuprofile`));
  return result;
}
