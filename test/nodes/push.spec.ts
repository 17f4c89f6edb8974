import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { storedBytes } from '../api/setup.js';
import { until } from '../faults/waiting.js';
import { Api, LOCAL, OPEN } from '../support/api.js';
import { readInboxes, startPushService } from '../support/inbox.js';
import { tempFolder, TestServer } from '../support/server.js';

let service, server, second, host;

beforeAll(async () => {
  service = await startPushService();
  const options = { data: tempFolder(), env: { ROLLBOOK_PUSH_SERVICES: service.origin } };
  server = await TestServer.start(options);
  second = await TestServer.start(options);
  host = await Api.signUp(server, 'Ann');
});
afterAll(async () => {
  await second?.halt();
  await server?.stop();
  service?.stop();
});

const challenge = (guest: Api) => host.create({ seats: [LOCAL, { ...OPEN, playerId: guest.id }] });

async function subscribed(...answers) {
  const [player, browser] = [await Api.signUp(server), service.browser(...answers)];
  await browser.subscribe(player);
  return { player, browser };
}

/** Pushes go out in order, so once a later one has come, those before it have had their chance. */
async function laterPushHasCome() {
  const { player, browser } = await subscribed();
  await challenge(player);
  await until(() => browser.received.length > 0);
}

test('a notice is pushed once, by two nodes and through restarts, unless it is read first', async () => {
  const [away, here] = [await subscribed(), await subscribed()];
  const { id } = await challenge(away.player);
  await challenge(here.player);
  await readInboxes(here.player);
  await server.restart();
  await until(() => away.browser.received.length > 0);
  await second.restart();
  expect((await server.command('rebuild')).code).toBe(0);
  await laterPushHasCome();
  const { pushKey } = await new Api(second).request('{ pushKey }');
  expect(away.browser.received).toMatchObject([
    { kind: 'CHALLENGE', gameId: id, other: 'Ann', signer: pushKey },
  ]);
  expect(here.browser.received).toEqual([]);
});

test('a service that hangs, fails or redirects holds nothing up, and only a busy one is asked again', async () => {
  const all = await Promise.all(['never', 500, 307, 503, 410].map((answer) => subscribed(answer)));
  const counts = () => all.map(({ browser }) => browser.received.length);
  for (const { player } of all) await challenge(player);
  await until(() => counts()[3] === 2);
  expect(counts()).toEqual([1, 1, 1, 2, 1]);
  for (const { player } of all) await challenge(player);
  await laterPushHasCome();
  await until(() => counts().join() === '2,2,2,3,1');
});

test('unsubscribing, signing out and erasure each end the pushes, and erasure leaves no address', async () => {
  const all = [await subscribed(), await subscribed(), await subscribed()];
  const [quiet, gone, erased] = all.map(({ player }) => player);
  for (const { player } of all) await challenge(player);
  await quiet.request('mutation { unsubscribeFromPush }');
  await gone.request('mutation { createRecoveryCode }');
  const [device] = (await gone.request('{ account { devices { id } } }')).account.devices;
  await gone.call('signOutDevice', device, '__typename');
  await erased.request('mutation { deleteAccount }');
  await laterPushHasCome();
  expect(all.flatMap(({ browser }) => browser.received)).toEqual([]);
  await until(() => !storedBytes(server).includes(all[2].browser.input.endpoint));
});

test('an address is refused unless it is at an allowed service, as are bad keys', async () => {
  const browser = service.browser();
  const plain = await TestServer.start();
  try {
    await expect(browser.subscribe(await Api.signUp(plain))).rejects.toThrow('must be at a push service');
  } finally {
    await plain.stop();
  }
  await expect(browser.subscribe(host, { p256dh: 'B'.repeat(87) })).rejects.toThrow('p256dh must be');
  await expect(browser.subscribe(host, { auth: 'short' })).rejects.toThrow('auth must be');
});
