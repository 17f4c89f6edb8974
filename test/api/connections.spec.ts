import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { connect, type Socket } from 'node:net';
import { expect, test } from '@jest/globals';
import { until } from '../faults/waiting.js';
import { TestServer } from '../support/server.js';
import { metric, post, Wire } from '../support/wire.js';
import { useServer } from './setup.js';

const suite = useServer({ ROLLBOOK_TRUST_PROXY: 'loopback' });

const from = (address: string) => ({ 'x-forwarded-for': address });
const OVER = { code: 1013, reason: 'Over the limit of 2,500 connections from one address.' };

test("behind a proxy, WebSockets count against the client's address, and a player has some besides", async () => {
  const open = (count: number, token?: string) =>
    Promise.all(Array.from({ length: count }, () => Wire.open(suite.server, token, from('192.0.2.5'))));
  const wires: Wire[] = [];
  while (wires.length < 2500) wires.push(...(await open(100)));
  const greeting = async (token?: string) => {
    const wire = new Wire(suite.server, from('192.0.2.5'));
    await once(wire.socket, 'open');
    const payload = token ? { authorization: `Bearer ${token}` } : {};
    wire.socket.send(JSON.stringify({ type: 'connection_init', payload }));
    return wire.closed;
  };
  expect(await new Wire(suite.server, from('192.0.2.5')).closed).toEqual(OVER);
  expect([await greeting(), await greeting('wrong')]).toEqual([OVER, OVER]);

  wires.push(...(await open(20, suite.ada.token)));
  expect((await wires.at(-1)!.ask({ query: '{ me { name } }' })).data).toEqual({ me: { name: 'Ada' } });
  expect(await greeting(suite.ada.token)).toEqual(OVER);
  wires.push(
    ...(await open(1, suite.bob.token)),
    await Wire.open(suite.server, undefined, from('192.0.2.6')),
  );

  for (const { socket } of wires) socket.terminate();
  await until(async () => (await metric(suite.server, 'rollbook_connections')) < 20);
  (await Wire.open(suite.server, undefined, from('192.0.2.5'))).socket.close();
});

test('a connection that is idle between requests makes room for a new one', async () => {
  const server = await TestServer.start({ env: { ROLLBOOK_MAX_CONNECTIONS: '3' } });
  const agents = Array.from({ length: 6 }, () => new Agent({ keepAlive: true }));
  try {
    for (const agent of agents) {
      const [response] = await once(get(`${server.url}/health/live`, { agent }), 'response');
      await once(response.resume(), 'end');
      expect(response.statusCode).toBe(200);
    }
    const wire = await Wire.open(server);
    expect((await wire.ask({ query: '{ __typename }' })).data).toEqual({ __typename: 'Query' });
    wire.socket.close();
    expect(server.output).not.toContain('ROLLBOOK_TRUST_PROXY');
  } finally {
    for (const agent of agents) agent.destroy();
    await server.stop();
  }
});

test('with no proxy trusted, X-Forwarded-For is ignored and logged once; a full server says so on both transports', async () => {
  const server = await TestServer.start({ env: { ROLLBOOK_MAX_CONNECTIONS: '3' } });
  const signUps = (count: number) => ({
    query: `mutation { ${Array.from({ length: count }, (_, n) => `a${n}: signUp(name: "Cy") { token }`).join(' ')} }`,
  });
  const held: Socket[] = [];
  try {
    const briefly = { connection: 'close' };
    for (let hundreds = 0; hundreds < 6; hundreds++)
      await post(server, signUps(100), { ...from('192.0.2.1'), ...briefly });
    expect(await post(server, signUps(1), { ...from('192.0.2.2'), ...briefly })).toMatchObject({
      errors: [{ extensions: { code: 'RATE_LIMITED', limit: 'signUps' } }],
    });
    expect(server.output.match(/.*ROLLBOOK_TRUST_PROXY.*/g)!.map((line) => JSON.parse(line))).toMatchObject([
      { level: 40, peer: '127.0.0.1' },
    ]);
    await until(async () => (await metric(server, 'rollbook_connections', briefly)) === 1);
    while (held.length < 6) {
      held.push(connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {}));
      await once(held.at(-1)!, 'connect');
    }
    const message = 'This server is at its limit of 3 connections.';
    expect(await post(server, { query: '{ __typename }' })).toMatchObject({
      status: 429,
      errors: [{ message }],
    });
    expect(await new Wire(server).closed).toEqual({ code: 1013, reason: message });
    for (const socket of held) socket.destroy();
    await until(async () => (await post(server, { query: '{ __typename }' })).status === 200);
  } finally {
    await server.stop();
  }
});

test('a full server takes a tenth more connections, from players alone', async () => {
  const server = await TestServer.start({ env: { ROLLBOOK_MAX_CONNECTIONS: '10' } });
  try {
    const { data } = await post(server, { query: 'mutation { signUp(name: "Cy") { token } }' });
    for (let open = 0; open < 10; open++) await Wire.open(server);
    const full = { code: 1013, reason: 'This server is at its limit of 10 connections.' };
    expect(await new Wire(server).closed).toEqual(full);
    const wire = await Wire.open(server, data.signUp.token);
    expect((await wire.ask({ query: '{ me { name } }' })).data).toEqual({ me: { name: 'Cy' } });
    const headers = { authorization: `Bearer ${data.signUp.token}` };
    expect((await post(server, { query: '{ me { name } }' }, headers)).status).toBe(429);
  } finally {
    await server.stop();
  }
});
