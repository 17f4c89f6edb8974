import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { alternate, atMost, medians } from '../figures.mjs';
import { HttpLine } from '../lines.mjs';
import { scratchFolder } from '../measured-process.mjs';
import { choose, GAMES_AT_ONCE, play } from '../play.mjs';
import { postgresMissing, startPostgres } from '../postgres.mjs';
import { RollbookTable, startRollbook } from '../rollbook.mjs';

const title = 'Several whole nodes on PostgreSQL';
const MOVES_A_SECOND = 100;
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Each table plays through one node, as a browser does. With several, one more gets no traffic. */
async function startCluster(count) {
  const database = await startPostgres();
  const settings = { ROLLBOOK_DATABASE_URL: database.url, ROLLBOOK_SECRET: randomBytes(32).toString('hex') };
  const nodes = [];
  while (nodes.length < count + Number(count > 1)) nodes.push(await startRollbook(scratchFolder(), settings));
  const tables = [];
  while (tables.length < GAMES_AT_ONCE) {
    const { url, signUp } = nodes[tables.length % count];
    tables.push(new RollbookTable(new HttpLine(url, (await signUp()).token)));
  }
  return { count, database, nodes, tables };
}

async function steadyRound({ count, database, nodes, tables }, seconds) {
  const cpu = async () => [
    database.cpuMs(),
    ...(await Promise.all(nodes.map(async ({ server }) => (await server.ask('usage')).cpuMs))),
  ];
  const [before, start] = [await cpu(), performance.now()];
  const moves = MOVES_A_SECOND * seconds;
  const sit = async (table, first) => {
    for (let move = first; move < moves; move += tables.length) {
      await setTimeout(Math.max(start + (1000 * move) / MOVES_A_SECOND - performance.now(), 0));
      if (!table.position?.turn) await table.begin();
      await table.move(choose(table.position.turn));
    }
  };
  await Promise.all(tables.map(sit));
  const [databaseMs, ...used] = (await cpu()).map((ms, index) => ms - before[index]);
  return {
    cpuMs: (databaseMs + sum(used.slice(0, count))) / moves,
    databaseMs: databaseMs / moves,
    idle: count > 1 ? (100 * used[count]) / (performance.now() - start) : 0,
  };
}

async function auditsOfEachGame({ nodes }) {
  const total = async (name) => {
    const pages = await Promise.all(nodes.map(async ({ url }) => (await fetch(`${url}/metrics`)).text()));
    return sum(
      pages.flatMap((page) =>
        [...page.matchAll(new RegExp(`^${name}\\S* (.*)`, 'gm'))].map(([, value]) => Number(value)),
      ),
    );
  };
  const line = new HttpLine(nodes[0].url);
  let finished = 0;
  const query =
    'query ($after: String) { games(status: FINISHED, first: 100, after: $after) { hasNextPage endCursor nodes { id } } }';
  for (let page = { hasNextPage: true }; page.hasNextPage; finished += page.nodes.length)
    page = await line.ask(query, { after: page.endCursor });
  line.close();
  return (await total('rollbook_audits_total')) / finished;
}

export async function measure({ quick }) {
  const skipped = postgresMissing();
  if (skipped) return { title, skipped };
  const clusters = [await startCluster(1), await startCluster(4)];
  // Each node must have compiled its hot code.
  for (const { count, tables } of clusters) await play(tables, (made) => made < count * (quick ? 50 : 150));
  await setTimeout(3000);
  const rounds = await alternate(quick ? 1 : 3, clusters, (cluster) => steadyRound(cluster, quick ? 5 : 10));
  await setTimeout(2000);
  const [one, four] = rounds.map(medians);
  const audits = await auditsOfEachGame(clusters[1]);
  for (const { database, nodes, tables } of clusters) {
    for (const table of tables) table.close();
    await Promise.all(nodes.map((node) => node.stop()));
    await database.stop();
  }
  return {
    title,
    columns: { count: 'Nodes', cpuMs: 'CPU ms a move', databaseMs: "Of that, the database's" },
    rows: [
      { count: 1, ...one },
      { count: 4, ...four },
    ],
    targets: [
      atMost('CPU a move, four nodes against one', four.cpuMs / one.cpuMs, 1.25, 'x'),
      atMost('A node with no traffic, as a share of a core', four.idle, 3, '%'),
      atMost('Audits of each game', audits, 1, 'x'),
    ],
  };
}
