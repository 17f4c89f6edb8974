import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { profiling } from '../contenders.mjs';
import { atLeast, atMost, percentile } from '../figures.mjs';
import { HttpLine } from '../lines.mjs';
import { scratchFolder } from '../measured-process.mjs';
import { choose } from '../play.mjs';
import { openSocket, subscribe } from '../raw-socket.mjs';
import { RollbookTable, startRollbook } from '../rollbook.mjs';
import { FRAMES } from '../watched-table.mjs';

const MOVES = 100;
const BETWEEN_MOVES_MS = 20;
/** A browser leaves its HTTP connections open beside its WebSocket. */
const IDLE_CONNECTIONS = 2;

/** Resolves once the spectator has had a first frame. Rejects if they are refused. */
async function arrive(url, table, lines) {
  for (let opened = 0; opened < IDLE_CONNECTIONS; opened++) {
    lines.push(new HttpLine(url));
    await lines.at(-1).ask('query ($id: ID!) { game(id: $id) { id } }', { id: table.id });
  }
  const socket = await openSocket(url);
  subscribe(socket, 1, FRAMES, { id: table.id, after: table.position.version - 1 });
  const [first] = await once(socket, 'message');
  if (!String(first).includes('"event"')) throw new Error(`A spectator was told ${first}`);
  return socket;
}

/** For each move, the time from sending it until the last spectator has its last event. */
async function delays(table, spectators) {
  let [heard, lastAt, onFrame] = [0, 0, () => {}];
  const hear = (text) => {
    if (!text.includes('"event"')) return;
    [heard, lastAt] = [heard + 1, performance.now()];
    onFrame();
  };
  for (const socket of spectators) socket.on('message', hear);
  const times = [];
  for (const { version } = table.position; times.length < MOVES; await setTimeout(BETWEEN_MOVES_MS)) {
    const sentAt = performance.now();
    await table.move(choose(table.position.turn));
    const due = (table.position.version - version) * spectators.length;
    while (heard < due) await new Promise((resolve) => (onFrame = resolve));
    times.push(lastAt - sentAt);
  }
  for (const socket of spectators) socket.off('message', hear);
  return times;
}

/** Everyone is at one address, and the limits are on. */
export async function measure(options) {
  const node = await startRollbook(scratchFolder(), { ROLLBOOK_RATE_LIMIT: 'on' });
  const table = new RollbookTable(new HttpLine(node.url, (await node.signUp()).token));
  await table.begin({ seats: 4, houseRules: { target: 100_000 } });
  const [spectators, lines, rows] = [[], [], []];
  for (const count of [1, 400, options.quick ? 1000 : 2000]) {
    while (spectators.length < count) spectators.push(await arrive(node.url, table, lines));
    if (count === 1) for (let round = 0; round < 3; round++) await delays(table, spectators);
    const profiled = [{ ...node, title: 'Rollbook', name: count }];
    const times = await profiling('hall', profiled, options, () => delays(table, spectators));
    rows.push({ count, p50: percentile(times, 50), p99: percentile(times, 99) });
  }
  for (const each of [table, ...lines, ...spectators]) each.close();
  await node.stop();
  const [one, , most] = rows;
  return {
    title: 'Spectators of one game, at one address',
    columns: { count: 'Spectators', p50: 'The last hears, p50 ms', p99: 'p99 ms' },
    rows,
    targets: [
      atLeast('Spectators served at one address, against the 1,000 of a hall', most.count / 1000, 1, 'x'),
      atMost(
        `The last of ${most.count.toLocaleString('en')} spectators against one, p99`,
        most.p99 / one.p99,
        15,
        'x',
      ),
    ],
  };
}
