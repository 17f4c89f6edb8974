// What other people do to a server while the benchmark's players move. It runs as a process of its own, at a low
// priority, since it stands for another machine. It prints what it got, as JSON.
import { request } from 'node:http';
import { setPriority } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { percentile } from './figures.mjs';
import { HttpLine } from './lines.mjs';
import { openSocket, subscribe } from './raw-socket.mjs';
import { POSITION } from './rollbook.mjs';
import { FRAMES } from './watched-table.mjs';

const { name, url, seconds, shortGame, longGame, tokens } = JSON.parse(process.argv[2]);
const end = performance.now() + seconds * 1000;
const BOT_DELAY_MS = 1000;

/** Asks again as soon as it is answered, and does not parse the answers. */
async function askInALoop(query, variables) {
  const counts = { answered: 0, refused: 0 };
  const options = { method: 'POST', headers: { 'content-type': 'application/json' } };
  while (performance.now() < end) {
    const status = await new Promise((resolve, reject) => {
      const hear = (response) => response.resume().on('end', () => resolve(response.statusCode));
      request(`${url}/graphql`, options, hear).on('error', reject).end(JSON.stringify({ query, variables }));
    });
    if (status !== 200 && status !== 429) throw new Error(`The server answered ${status}.`);
    counts[status === 200 ? 'answered' : 'refused'] += 1;
    if (status === 429) await setTimeout(10);
  }
  return counts;
}

async function neverRead(count) {
  for (let opened = 0; opened < count; opened += 100) {
    const socket = (await openSocket(url)).on('error', () => {});
    for (let id = 0; id < 100; id++) subscribe(socket, id, FRAMES, { id: shortGame, after: 0 });
    socket.pause();
  }
  await setTimeout(end - performance.now());
  return {};
}

/** The games are made during the first second, and then play by themselves. */
async function bots(games) {
  const create = `mutation ($seats: [SeatInput!]!) { createGame(input: { preset: "wimpout-500", seats: $seats }) { id } }`;
  const seats = Array(4).fill({ kind: 'BOT', level: 'MASTER' });
  const lines = tokens.map((token) => new HttpLine(url, token));
  const ids = [];
  while (ids.length < games) {
    const line = lines[ids.length % lines.length];
    const { id } = await line.ask(create, { seats });
    await line.ask('mutation ($id: ID!) { startGame(gameId: $id) { id } }', { id });
    ids.push(id);
  }
  await setTimeout(end - performance.now());
  const late = [];
  for (const id of ids) {
    const { replay } = await lines[0].ask(
      'query ($id: ID!) { game(id: $id) { replay { event { at data } } } }',
      { id },
    );
    const times = replay.filter(({ event }) => event.data.strategy).map(({ event }) => Date.parse(event.at));
    late.push(...times.slice(1).map((at, index) => at - times[index] - BOT_DELAY_MS));
  }
  return { answered: late.length, lateMs: percentile(late, 99) };
}

/** For a rebuild: a list and a new game, five times a second. */
async function lists() {
  const lines = tokens.map((token) => new HttpLine(url, token));
  const create =
    'mutation { createGame(input: { preset: "farkle-classic", seats: [{ kind: LOCAL }] }) { id } }';
  const waits = [];
  for (; performance.now() < end; await setTimeout(200)) {
    const line = lines[waits.length % lines.length];
    const sentAt = performance.now();
    const { nodes } = await line.ask('{ games(preset: "farkle-tavern") { nodes { id } } }');
    if (nodes.length < 20) throw new Error(`A list held only ${nodes.length} games.`);
    await line.ask(create);
    waits.push(performance.now() - sentAt);
  }
  return { answered: waits.length, lateMs: Math.max(...waits) };
}

const NEIGHBOURS = {
  analysis: () =>
    askInALoop('query ($id: ID!) { game(id: $id) { analysis { steps { luck } } } }', { id: shortGame }),
  subscriptions: () => neverRead(2000),
  replay: () =>
    askInALoop(
      `query ($id: ID!) { game(id: $id) { replay(first: 5000) { event { type data } ${POSITION} } } }`,
      {
        id: longGame,
      },
    ),
  bots: () => bots(200),
  lists,
};

setPriority(10);
process.stdout.write(JSON.stringify(await NEIGHBOURS[name]()), () => process.exit(0));
