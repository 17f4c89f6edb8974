import { expect, test } from '@jest/globals';
import { until } from '../faults/waiting.js';
import { Api } from '../support/api.js';
import { metric, post, Wire } from '../support/wire.js';
import { useServer } from './setup.js';

const suite = useServer({ ROLLBOOK_TRUST_PROXY: 'loopback' });

const from = (address: string) => ({ 'x-forwarded-for': address });
const many = (count: number, mutation: string) => ({
  query: `mutation { ${Array.from({ length: count }, (_, n) => `a${n}: ${mutation}`).join(' ')} }`,
});
const signUps = (count: number) => many(count, 'signUp(name: "Cy") { token }');
const limited = (limit: string) => ({
  errors: [
    {
      message: expect.stringMatching(/^Over the limit of .* Try again in \d+ (seconds?|minutes)\.$/),
      extensions: { code: 'RATE_LIMITED', limit, retryAfter: expect.any(Number) },
    },
  ],
});

/** A game of this many busts, each of three events. */
async function busts(player: Api, count: number) {
  const id = await player.begin({ preset: 'farkle-minimal', dice: 'TABLE' });
  const roll = `roll(input: { gameId: "${id}", faces: ["2", "2", "3", "3", "4", "6"] }) { refusal { rule } }`;
  for (let made = 0; made < count; made += 40) await player.request(many(40, roll).query);
  return id;
}

test('sign-ups are counted for each address, over both transports together', async () => {
  for (let hundreds = 0; hundreds < 6; hundreds++)
    expect((await post(suite.server, signUps(100), from('192.0.2.1'))).errors).toBeUndefined();
  const refused = await post(suite.server, signUps(1), from('192.0.2.1'));
  expect(refused).toMatchObject({ status: 429, data: undefined, ...limited('signUps') });
  expect(Number(refused.headers.get('retry-after'))).toBe(refused.errors[0].extensions.retryAfter);
  const wire = await Wire.open(suite.server, undefined, from('192.0.2.1'));
  expect(await wire.ask(signUps(1))).toMatchObject(limited('signUps'));
  wire.socket.close();
  // Only what the trusted proxy added counts, not what its client claimed.
  expect((await post(suite.server, signUps(1), from('192.0.2.9, 192.0.2.1'))).status).toBe(429);
  expect((await post(suite.server, signUps(1), from('192.0.2.2'))).status).toBe(200);
});

test('a hall with the largest tournament, and as many guests, can sign up and sign in from one address', async () => {
  const hall = from('192.0.2.20');
  for (let groups = 0; groups < 8; groups++) {
    const { data } = await post(suite.server, signUps(64), hall);
    await Promise.all(
      Object.values<{ token: string }>(data).map(async ({ token }) => {
        const made = await post(
          suite.server,
          { query: 'mutation { createDeviceCode }' },
          { ...hall, authorization: `Bearer ${token}` },
        );
        const query = 'mutation ($code: String!) { signIn(code: $code) { player { name } } }';
        const signedIn = await post(
          suite.server,
          { query, variables: { code: made.data.createDeviceCode } },
          hall,
        );
        expect(signedIn.data).toEqual({ signIn: { player: { name: 'Cy' } } });
      }),
    );
  }
});

test('new games are counted for each player, and an operation over the rate runs none of its mutations', async () => {
  const games = (count: number) =>
    many(count, 'createGame(input: { preset: "farkle-rookie", seats: [{ kind: OPEN }] }) { id }');
  const as = ({ token }: Api) => ({ authorization: `Bearer ${token}` });
  expect((await post(suite.server, games(59), as(suite.ada))).errors).toBeUndefined();
  expect(await post(suite.server, games(2), as(suite.ada))).toMatchObject(limited('newGames'));
  expect((await suite.visitor.request('{ games(first: 100) { nodes { id } } }')).games.nodes).toHaveLength(
    59,
  );
  expect((await post(suite.server, games(1), as(suite.bob))).errors).toBeUndefined();
});

test('moves are counted for each player', async () => {
  const cy = await Api.signUp(suite.server);
  const wire = await Wire.open(suite.server, cy.token);
  const moves = many(100, 'bank(input: { gameId: "g" }) { events { type } }');
  const answers = await Promise.all(Array.from({ length: 11 }, () => wire.ask(moves)));
  const codes = answers.map(({ errors }) => errors[0].extensions.code);
  expect(codes).toContain('RATE_LIMITED');
  expect(answers.find(({ data }) => data === undefined)).toMatchObject(limited('moves'));
  await expect(suite.bob.move('bank', 'g')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  wire.socket.close();
});

test('cost is counted for each address', async () => {
  const dear = { query: '{ games(first: 30, preset: "wimpout-300") { nodes { audit { chain } } } }' };
  const statuses = [];
  for (let asked = 0; asked < 23; asked++)
    statuses.push((await post(suite.server, dear, from('192.0.2.3'))).status);
  expect(statuses).toEqual([...Array(22).fill(200), 429]);
  expect((await post(suite.server, dear, from('192.0.2.4'))).status).toBe(200);
});

test('the events that an operation goes through are charged afterwards', async () => {
  const cy = await Api.signUp(suite.server);
  const id = await busts(cy, 240);
  const ask = (query: string) => post(suite.server, { query }, from('192.0.2.7'));
  // Leaves room for an audit's flat cost, and none for its 700 events.
  for (let asked = 0; asked < 22; asked++)
    await ask('{ games(first: 30, preset: "zilch") { nodes { audit { chain } } } }');
  expect((await ask(`{ game(id: "${id}") { audit { chain } } }`)).data.game.audit.chain).toBe('PASSED');
  expect(await ask('{ __typename }')).toMatchObject(limited('cost'));
});

async function spendNearlyAll(address: string, times = 22) {
  const dear = { query: '{ games(first: 30, preset: "zilch") { nodes { audit { chain } } } }' };
  for (let asked = 0; asked < times; asked++) await post(suite.server, dear, from(address));
}

test.each([
  ['a long new document', '192.0.2.10', { query: '{ __typename }'.padEnd(90_000) }],
  [
    'a large bad variable',
    '192.0.2.11',
    { query: 'query ($id: ID!) { game(id: $id) { id } }', variables: { id: ['x'.repeat(90_000)] } },
  ],
])('%s is charged by its size', async (_, address, body) => {
  await spendNearlyAll(address);
  await post(suite.server, body, from(address));
  expect(await post(suite.server, { query: '{ __typename }' }, from(address))).toMatchObject(limited('cost'));
});

test("a subscription's answers are charged, but never held back", async () => {
  const cy = await Api.signUp(suite.server);
  const id = await busts(cy, 160);
  await cy.move('resign', id);
  const { version } = (await cy.game(id)).position;
  const names = Array.from({ length: 90 }, (_, n) => `a${n}: score`).join(' ');
  await spendNearlyAll('192.0.2.12');
  const wire = await Wire.open(suite.server, undefined, from('192.0.2.12'));
  const heard: string[] = [];
  wire.socket.on('message', (text) => heard.push(JSON.parse(String(text)).type));
  wire.send({ query: `subscription { frames(gameId: "${id}") { position { seats { ${names} } } } }` });
  await until(() => heard.includes('complete'));
  expect(heard).toEqual([...Array(version).fill('next'), 'complete']);
  expect(await wire.ask({ query: '{ __typename }' })).toMatchObject(limited('cost'));
  wire.socket.close();
});

test.each([
  ['HTTP', '192.0.2.16'],
  ['WebSocket', '192.0.2.17'],
])(
  'over %s, a player follows and plays a game from an address that others have spent',
  async (via, address) => {
    const cy = await Api.signUp(suite.server);
    const id = await cy.begin();
    const wire = await Wire.open(suite.server, cy.token, from(address));
    const ask = (query: string) =>
      via === 'HTTP'
        ? post(suite.server, { query }, { ...from(address), authorization: `Bearer ${cy.token}` })
        : wire.ask({ query });
    await spendNearlyAll(address, 23);
    expect(await post(suite.server, { query: '{ __typename }' }, from(address))).toMatchObject(
      limited('cost'),
    );

    expect((await ask(`{ game(id: "${id}") { id } }`)).data).toEqual({ game: { id } });
    const frames = await wire.ask({
      query: `subscription { frames(gameId: "${id}") { event { version } } }`,
    });
    expect(frames).toEqual({ data: { frames: { event: { version: 1 } } } });
    expect(await ask(`{ game(id: "${id}") { audit { chain } } }`)).toMatchObject(limited('cost'));

    // Nor can their own reading stop a move, even one in words that the node has not seen.
    let pages = 0;
    while (!(await ask('{ games(first: 100, preset: "zilch") { nodes { id } } }')).errors) pages++;
    expect(pages).toBeGreaterThan(90);
    expect(await ask('{ __typename }')).toMatchObject(limited('cost'));
    const rolled = await ask(`mutation { roll(input: { gameId: "${id}" }) { refusal { rule } } }`);
    expect(rolled.data).toEqual({ roll: { refusal: null } });
    wire.socket.close();
  },
);

test('a newcomer signs up at an address that others have spent, in words that the node has not seen', async () => {
  await spendNearlyAll('192.0.2.18', 23);
  const query = 'mutation Newcomer { signUp(name: "Di") { player { name } } }';
  expect((await post(suite.server, { query }, from('192.0.2.18'))).data).toEqual({
    signUp: { player: { name: 'Di' } },
  });
  const tokenless = { query: 'mutation { bank(input: { gameId: "g" }) { events { type } } }' };
  expect(await post(suite.server, tokenless, from('192.0.2.18'))).toMatchObject(limited('cost'));
});

test('operations sent together go through games in turn, and stop once the address is in debt', async () => {
  const cy = await Api.signUp(suite.server);
  const id = await busts(cy, 240);
  // Leaves room for the flat cost of all six audits, and for the events of three and a half.
  await spendNearlyAll('192.0.2.14', 21);
  const wire = await Wire.open(suite.server, undefined, from('192.0.2.14'));
  const audit = { query: `{ game(id: "${id}") { audit { chain } } }` };
  wire.socket._socket.cork();
  const asked = Array.from({ length: 6 }, () => wire.ask(audit));
  wire.socket._socket.uncork();
  expect(await Promise.all(asked)).toMatchObject([
    ...Array(4).fill({ data: { game: { audit: { chain: 'PASSED' } } } }),
    ...Array(2).fill({ data: { game: null }, ...limited('cost') }),
  ]);
  wire.socket.close();
});

test('many subscriptions catch up with a long game at once, and each hears all of it in order', async () => {
  const id = await busts(await Api.signUp(suite.server), 80);
  const { version } = (await suite.ada.game(id)).position;
  const wire = await Wire.open(suite.server, undefined, from('192.0.2.15'));
  const heard = Array.from({ length: 20 }, (): number[] => []);
  wire.socket.on('message', (text) => {
    const { id, payload } = JSON.parse(String(text));
    heard[id - 1]!.push(payload.data.frames.event.version);
  });
  heard.forEach(() => wire.send({ query: `subscription { frames(gameId: "${id}") { event { version } } }` }));
  await until(() => heard.every(({ length }) => length >= version));
  expect(heard).toEqual(heard.map(() => Array.from({ length: version }, (_, index) => index + 1)));
  wire.socket.terminate();
  await until(async () => (await metric(suite.server, 'rollbook_subscribers')) === 0);
});
