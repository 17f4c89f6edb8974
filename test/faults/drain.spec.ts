import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterEach, expect, test } from '@jest/globals';
import WebSocket from 'ws';
import { Api } from '../support/api.js';
import { ServerProcess } from '../support/server.js';
import { readiness, until } from './waiting.js';

let server: ServerProcess;
afterEach(() => server.stop());

/** A request that the server has taken and whose body has yet to come. Resolves to a way to finish it. */
async function inFlight({ token }: Api, query: string): Promise<() => Promise<unknown>> {
  const headers = {
    'content-type': 'application/json',
    authorization: `Bearer ${token}`,
    expect: '100-continue',
  };
  const call = request(`${server.url}/graphql`, { method: 'POST', headers, agent: false }).on(
    'error',
    () => {},
  );
  await once(call, 'continue');
  return async () => json((await once(call.end(JSON.stringify({ query })), 'response'))[0]);
}

test('SIGTERM turns readiness red, answers the move in hand, sends subscribers away and exits 0', async () => {
  server = await ServerProcess.start();
  const ada = await Api.signUp(server);
  const id = await ada.begin();
  const frames = ada.frames(id);
  await frames.next();
  const watching = frames.rest().catch((reason: unknown) => reason);
  const finish = await inFlight(ada, `mutation { roll(input: { gameId: "${id}" }) { events { hash } } }`);
  // A subscriber that will not answer the close, like a phone that has gone to sleep.
  const asleep = new WebSocket(`${server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  await once(asleep, 'open');
  asleep.pause();

  const exit = server.kill('SIGTERM');
  await until(async () => (await readiness(server)).code === 503);
  expect(await readiness(server)).toMatchObject({ status: 'stopping' });
  expect((await fetch(`${server.url}/health/live`)).status).toBe(200);
  await expect(ada.game(id)).rejects.toMatchObject({
    code: 'UNAVAILABLE',
    message: expect.stringContaining('stopping'),
  });
  const { data } = (await finish()) as { data: { roll: { events: object[] } } };
  // "Going away", on which clients reconnect. A completion would tell them that the game is over.
  expect(await watching).toMatchObject({ code: 1001 });
  expect(await exit).toBe(0);
  expect(server.output).not.toContain('without closing');
  asleep.terminate();

  await server.resumeInProcess();
  expect((await ada.record(id)).events.slice(-data.roll.events.length)).toMatchObject(data.roll.events);
});

test('with a drain delay, requests are served while readiness is red', async () => {
  server = await ServerProcess.start({ env: { ROLLBOOK_DRAIN_DELAY_MS: '300000' } });
  void server.kill('SIGTERM');
  await until(async () => (await readiness(server)).code === 503);
  const ada = await Api.signUp(server);
  expect((await ada.move('roll', await ada.begin())).events[0].type).toBe('DiceRolled');
});

test('a request that never ends does not keep the server from exiting', async () => {
  server = await ServerProcess.start();
  await inFlight(await Api.signUp(server), '{ me { id } }');
  expect(await server.kill('SIGTERM')).toBe(0);
});
