import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { openEventStoreDb, type OpenedStore } from '@rollbook/event-store';
import { EventStoreDouble } from '../eventstoredb/double.js';
import { Api } from '../support/api.js';
import { OPENSSL, selfSigned } from '../support/certificate.js';
import { describeNeeding } from '../support/needs.js';
import { rollbook, ROOT, tempFolder, TestServer } from '../support/server.js';
import { note } from './contract.js';

const folder = tempFolder();
afterAll(() => rmSync(folder, { recursive: true }));

describeNeeding(OPENSSL, 'openssl is not installed.')('a secured EventStoreDB (the double)', () => {
  let double: EventStoreDouble;
  const opened: OpenedStore[] = [];
  const start = async (names: string, nodes = 1) =>
    (double = await EventStoreDouble.start({ nodes, tls: selfSigned(folder, names) }));
  const open = async (url: string) => {
    opened.push(await openEventStoreDb(url));
    return opened.at(-1)!.store;
  };

  afterEach(async () => {
    await Promise.all(opened.splice(0).map((each) => each.close()));
    await double.stop();
  });

  // Node.js 20 to 24 warn of the server name that 26 refuses, so an empty stderr guards this on each.
  test('is migrated to by IP address, with no warning', async () => {
    await start('IP:127.0.0.1', 2);
    const from = join(folder, 'data');
    cpSync(join(ROOT, 'test/fixtures/rollbook-1-nulls/data'), from, { recursive: true });
    const to = double.url.replace('esdb', 'kurrentdb');
    expect(await rollbook(['migrate', '--from', from, '--to', to])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('all equal'),
      stderr: '',
    });
  });

  test('is served from a kurrentdb+discover:// name whose nodes are known by address', async () => {
    await start('DNS:localhost,IP:127.0.0.1');
    const url = double.url.replace('esdb', 'kurrentdb+discover').replace('127.0.0.1', 'localhost');
    const server = await TestServer.start({
      env: { ROLLBOOK_EVENTSTORE_URL: url, ROLLBOOK_SECRET: 's'.repeat(32) },
    });
    try {
      const id = await (await Api.signUp(server)).begin();
      expect(double.appends.map(({ stream }) => stream)).toContain(`game-${id}`);
    } finally {
      await server.stop();
    }
  });

  test('is followed to a new leader, and when the leader dies', async () => {
    await start('IP:127.0.0.1', 3);
    const store = await open(double.url);
    await store.append('a', 0, [note(1)]);
    double.changeLeader();
    await store.append('a', 1, [note(2)]);
    double.leader.kill();
    double.changeLeader();
    await store.append('a', 2, [note(3)]);
    expect(await store.read('a')).toHaveLength(3);
  });

  test('is refused if its certificate is for another host, or from another authority', async () => {
    await start('DNS:localhost,DNS:by-address.invalid,IP:127.0.0.2');
    const byName = double.url.replace('127.0.0.1', 'localhost');
    expect(await (await open(byName)).read('a')).toEqual([]);
    const stranger = double.url.replace(double.tls!.cert, selfSigned(folder, 'IP:127.0.0.1').cert);
    const reasonAt = async (url: string) => (await open(url)).read('a').catch((error) => error.cause.message);
    expect(await Promise.all([double.url, stranger].map(reasonAt))).toEqual([
      expect.stringContaining("127.0.0.1 is not in the cert's list"),
      expect.stringMatching(/self.signed/),
    ]);
  });
});
