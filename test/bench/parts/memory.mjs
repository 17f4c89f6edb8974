import { on } from 'node:events';
import { atLeast, atMost } from '../figures.mjs';
import { HttpLine } from '../lines.mjs';
import { scratchFolder } from '../measured-process.mjs';
import { openSocket, subscribe } from '../raw-socket.mjs';
import { RollbookTable, startRollbook } from '../rollbook.mjs';
import { FRAMES, WatchedTable } from '../watched-table.mjs';

const HEAP_MB = 256;
const ON_A_SOCKET = 100;
const MOVES = 20;
const SCORES = Array.from({ length: 90 }, (_, n) => `a${n}: score`).join(' ');

/** `from` is the address of each socket, and `ask` makes each subscription. */
const FLOODS = [
  { title: 'One address', from: () => '192.0.2.1', ask: () => [FRAMES] },
  { title: 'Many addresses', ask: () => [FRAMES] },
  { title: 'Large variables', ask: () => [FRAMES, { unused: Array(1000).fill({ 30: 1 }) }] },
  {
    title: 'Large documents, all different',
    ask: (n) => [FRAMES.replace('{ name }', `{ ${SCORES} b${n}: name }`)],
  },
];

/** Fills a socket with subscriptions. Resolves to how many stand, and to the limit that refused any others. */
async function fill(socket, ask, game, before) {
  const answers = on(socket, 'message');
  for (let n = 0; n < ON_A_SOCKET; n++) {
    const [query, variables] = ask(before + n);
    subscribe(socket, n, query, { ...game, ...variables });
  }
  const filled = { held: 0 };
  let answered = 0;
  for await (const [text] of answers) {
    const { type, payload } = JSON.parse(text);
    if (type === 'error') filled.limit = payload[0].extensions.limit;
    else filled.held += 1;
    if (++answered === ON_A_SOCKET) return filled;
  }
}

async function newTable({ url, signUp }) {
  const { token } = await signUp();
  return { token, table: new RollbookTable(new HttpLine(url, token)) };
}

async function flood({ title, from = (n) => `198.51.100.${n}`, ask }) {
  const node = await startRollbook(scratchFolder(), {
    NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}`,
    ROLLBOOK_RATE_LIMIT: 'on',
    ROLLBOOK_TRUST_PROXY: 'loopback',
  });
  const { table: shown } = await newTable(node);
  await shown.begin();
  const game = { id: shown.id, after: shown.position.version - 1 };
  const before = await node.server.ask('heap');
  const sockets = [];
  let [held, limit] = [0];
  while (limit === undefined) {
    sockets.push(await openSocket(node.url, { 'x-forwarded-for': from(sockets.length) }));
    const filled = await node.server.whileRunning(fill(sockets.at(-1), ask, game, held));
    held += filled.held;
    ({ limit } = filled);
  }
  // Small ones take up whatever room is left.
  sockets.push(await openSocket(node.url, { 'x-forwarded-for': from(sockets.length) }));
  await fill(sockets.at(-1), () => [FRAMES], game, 0);
  const { heapMb } = await node.server.ask('heap');

  const { token, table } = await newTable(node);
  const player = new WatchedTable(table, node.url, token);
  await player.begin();
  let followed = 0;
  for (; followed < MOVES; followed++) await player.move();
  for (const each of [player, table, shown, ...sockets]) each.close();
  await node.stop();
  return { title, held, limit, heapMb, grewMb: heapMb - before.heapMb, followed };
}

export async function measure({ quick }) {
  const rows = [];
  for (const each of quick ? FLOODS.slice(0, 2) : FLOODS) rows.push(await flood(each));
  const columns = {
    title: 'Flood',
    held: 'Subscriptions held',
    limit: 'Refused by',
    heapMb: 'Heap MB',
    grewMb: 'Of that, the flood',
    followed: 'Moves that a player then followed',
  };
  const targets = [
    atLeast(`Spectators at one address, on a ${HEAP_MB} MB heap`, rows[0].held, 2000, ''),
    atMost('Heap of a flooded node', Math.max(...rows.map((row) => row.heapMb)), 0.6 * HEAP_MB, 'MB'),
  ];
  return { title: `Floods of subscriptions, on a ${HEAP_MB} MB heap`, columns, rows, targets };
}
