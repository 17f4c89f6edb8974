import { once } from 'node:events';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { until } from '../faults/waiting.js';
import { Api } from '../support/api.js';
import { ServerProcess } from '../support/server.js';
import { metric, Wire } from '../support/wire.js';

const FRAMES = 'subscription ($id: ID!) { frames(gameId: $id) { event { version } } }';
const FIRST = { data: { frames: { event: { version: 1 } } } };
const ofSize = (values: number) => ({ unused: Array(values).fill(0) });

let server: ServerProcess;
let ada: Api;
let bob: Api;
let id: string;
const wires: Wire[] = [];

beforeAll(async () => {
  server = await ServerProcess.start({
    env: { NODE_OPTIONS: '--max-old-space-size=256', ROLLBOOK_TRUST_PROXY: 'loopback' },
  });
  [ada, bob] = [await Api.signUp(server), await Api.signUp(server)];
  id = await ada.begin();
});
afterEach(async () => {
  for (const { socket } of wires.splice(0)) socket.terminate();
  await until(async () => (await metric(server, 'rollbook_subscribers')) === 0);
});
afterAll(() => server.stop());

async function open(address: string, player?: Api) {
  const wire = await Wire.open(server, player?.token, { 'x-forwarded-for': address });
  wires.push(wire);
  return wire;
}

const follow = (wire: Wire, more = {}) => wire.ask({ query: FRAMES, variables: { id, ...more } });

/** Subscribes until it is refused. */
async function fill(wire: Wire, ask: (held: number) => ReturnType<Wire['ask']> = () => follow(wire)) {
  for (let held = 0; ; held++) {
    const { errors } = await ask(held);
    if (errors) return { held, ...errors[0] };
  }
}

/** Leaves no room for even the smallest. */
async function flood(address: string) {
  const wire = await open(address);
  for (const values of [40_000, 4000, 400]) await fill(wire, () => follow(wire, ofSize(values)));
  return fill(wire);
}

test('an address is refused at its share, others are not, and leaving gives all the room back', async () => {
  const refusal = await flood('192.0.2.1');
  expect(refusal).toMatchObject({
    message: 'Over the limit of 49 MB for subscriptions from one network address. Try again in 10 seconds.',
    extensions: { code: 'RATE_LIMITED', limit: 'subscriptionsOfAddress', retryAfter: 10 },
  });
  expect(await follow(await open('192.0.2.2'))).toEqual(FIRST);
  expect(await follow(await open('192.0.2.1', ada))).toEqual(FIRST);
  const held = await metric(server, 'rollbook_subscribers');
  wires[0]!.socket.terminate();
  await until(async () => (await metric(server, 'rollbook_subscribers')) === 2);
  await flood('192.0.2.1');
  expect(await metric(server, 'rollbook_subscribers')).toBe(held);
});

test('a node that visitors and other players have filled still lets a player follow their game, and move', async () => {
  await flood('192.0.2.3');
  expect(await flood('192.0.2.4')).toMatchObject({
    message: 'Over the limit of 63 MB for subscriptions on this server. Try again in 10 seconds.',
    extensions: { code: 'RATE_LIMITED', limit: 'subscriptions' },
  });
  expect((await fill(await open('192.0.2.5', bob))).held).toBe(26);
  for (let n = 0; ; n++)
    if ((await fill(await open(`198.51.100.${n}`, await Api.signUp(server)))).held === 0) break;

  const wire = await open('192.0.2.4', ada);
  const { version } = (await ada.game(id)).position;
  const next = wire.ask({
    query: `subscription { frames(gameId: "${id}", afterVersion: ${version}) { event { type } } }`,
  });
  expect((await wire.ask({ query: 'subscription { myTurns { id } }' })).data).toEqual({ myTurns: { id } });
  const rolled = await wire.ask({
    query: `mutation { roll(input: { gameId: "${id}" }) { refusal { rule } } }`,
  });
  expect(rolled.data).toEqual({ roll: { refusal: null } });
  expect((await next).data).toEqual({ frames: { event: { type: 'DiceRolled' } } });
});

test('large documents, and whatever else a message holds, take more room', async () => {
  const [first, second] = [await open('192.0.2.6'), await open('192.0.2.7')];
  const padding = '#\n'.repeat(1900);
  const documents = await fill(first, (n) =>
    first.ask({ query: `${padding}${FRAMES} #${n}${' '.repeat(9000)}`, variables: { id } }),
  );
  expect(documents.extensions.limit).toBe('subscriptionsOfAddress');
  const answered = once(second.socket, 'message');
  const payload = { query: FRAMES, variables: { id } };
  second.socket.send(JSON.stringify({ type: 'subscribe', id: 'a', payload, unused: Array(24_000).fill([]) }));
  await answered;
  // The node has room for two of these, but that message has taken the place of one.
  expect(await fill(second, () => follow(second, ofSize(40_000)))).toMatchObject({ held: 1 });
});

test('large connectionParams take room too', async () => {
  await flood('192.0.2.8');
  const wire = new Wire(server, { 'x-forwarded-for': '192.0.2.8' });
  await once(wire.socket, 'open');
  wire.socket.send(JSON.stringify({ type: 'connection_init', payload: ofSize(1000) }));
  expect(await wire.closed).toEqual({
    code: 1013,
    reason: 'Over the limit of 49 MB for subscriptions from one network address.',
  });
});
