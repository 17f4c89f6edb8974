import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { Api } from '../support/api.js';
import { ServerProcess } from '../support/server.js';

let server: ServerProcess;
beforeAll(async () => {
  server = await ServerProcess.start();
});
afterAll(() => server.stop());

test.each([
  ['flash', 'setAside(input: { gameId: "g", dice: [0], flash: 5 }) { events { type } }'],
  ['dice', 'setAside(input: { gameId: "g", dice: [0, "1"] }) { events { type } }'],
  ['kind', 'createGame(input: { preset: "zilch", seats: [{ kind: HUMAN }] }) { id }'],
  ['seats', 'createGame(input: { preset: "zilch", seats: [{ kind: BOT }, 7] }) { id }'],
])('a malformed inline %s is bad input, by name', async (field, call) => {
  const ada = await Api.signUp(server);
  await expect(ada.request(`mutation { ${call} }`)).rejects.toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining(`${field}: `),
  });
});

test('a syntax error over WebSocket fails that operation and leaves the socket open', async () => {
  let connections = 0;
  const url = `${server.url.replace('http', 'ws')}/graphql`;
  const client = createClient({
    url,
    webSocketImpl: WebSocket,
    lazy: false,
    on: { connected: () => void connections++ },
  });
  await expect(client.iterate({ query: '{ me {' }).next()).rejects.toMatchObject([
    { extensions: { code: 'GRAPHQL_PARSE_FAILED' } },
  ]);
  expect((await client.iterate({ query: '{ me { id } }' }).next()).value).toEqual({ data: { me: null } });
  expect(connections).toBe(1);
  await client.dispose();
});

test('a connection that sends nothing does not stop the server from ending', async () => {
  const idle = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
  await once(idle, 'connect');
  expect(await server.kill('SIGINT')).toBe(0);
  idle.destroy();
});
