import { randomUUID } from 'node:crypto';
import { openStorage, readSettings } from '../../../dist/apps/game-service/src/index.js';
import { alternate, medians } from '../figures.mjs';
import { forSeconds } from '../play.mjs';
import { postgresMissing, startPostgres } from '../postgres.mjs';

const title = "PostgreSQL's append lock";
/** Nodes, and the moves that each has waiting. */
const LOADS = [
  [1, 1],
  [4, 1],
  [16, 1],
  [1, 32],
  [4, 32],
  [16, 32],
];
/** The size of a roll, with its hash and receipt. */
const EVENT = {
  type: 'DiceRolled',
  at: new Date().toISOString(),
  data: { text: 'x'.repeat(250) },
  meta: { text: 'x'.repeat(200) },
};

/** Each store has connections of its own, as a node has. Nothing but appends is done, so only the lock can limit them. */
async function append(stores, waiting, database, seconds) {
  const [goesOn, startedAt, cpuBefore] = [forSeconds(seconds), performance.now(), database.cpuMs()];
  let appends = 0;
  const write = async (store) => {
    for (let [stream, version] = [`bench-${randomUUID()}`, 0]; goesOn(); version++, appends++)
      if ((await store.append(stream, version, [EVENT])) !== 'APPENDED')
        throw new Error('An append was refused.');
  };
  await Promise.all(stores.flatMap((store) => Array.from({ length: waiting }, () => write(store))));
  const ms = performance.now() - startedAt;
  return {
    perSecond: (1000 * appends) / ms,
    ms: (ms * stores.length * waiting) / appends,
    cores: (database.cpuMs() - cpuBefore) / ms,
  };
}

export async function measure({ quick }) {
  const skipped = postgresMissing();
  if (skipped) return { title, skipped };
  const database = await startPostgres();
  const settings = readSettings({}, { ROLLBOOK_DATABASE_URL: database.url });
  const nodes = [];
  while (nodes.length < 16) nodes.push(await openStorage(settings, { create: true }));
  const stores = nodes.map(({ store }) => store);
  const rounds = await alternate(quick ? 1 : 3, LOADS, ([count, waiting]) =>
    append(stores.slice(0, count), waiting, database, 1.5),
  );
  for (const node of nodes) await node.close();
  await database.stop();
  const columns = {
    count: 'Nodes',
    waiting: 'Moves waiting on each',
    perSecond: 'Appends a second',
    ms: 'Mean ms',
    cores: "The database's cores",
  };
  return {
    title,
    columns,
    rows: LOADS.map(([count, waiting], index) => ({ count, waiting, ...medians(rounds[index]) })),
  };
}
