import { expect, test } from '@jest/globals';
import { signerOf } from '@rollbook/record';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api, playToEnd } from '../support/api.js';
import { rollbook, tempFolder, TestServer } from '../support/server.js';
import { useSqliteServer } from './setup.js';
import { auditOf, inDatabase, SOUND } from './tampering.js';

const suite = useSqliteServer();
const SHORT = { houseRules: { target: 1000 } };
const keyOf = (secret: string) => signerOf(secret).publicKey;
const keysOf = async (api: Api) => (await api.request('{ publicKeys { key retired } }')).publicKeys;

test('a secret is retired, its games finish, and its key outlives it', async () => {
  const { server, ada } = suite;
  const file = join(server.data, 'secret');
  const [old, next] = [readFileSync(file, 'utf8').trim(), 'the-secret-that-comes-next'];
  const [ended, running] = [await ada.begin(SHORT), await ada.begin(SHORT)];
  await playToEnd(ended, [ada]);

  writeFileSync(file, `\uFEFF${next}\r\n\r\n ${old}\r\n`);
  await server.restart();
  const keys = [
    { key: keyOf(next), retired: false },
    { key: keyOf(old), retired: true },
  ];
  expect(await keysOf(ada)).toEqual(keys);
  await playToEnd(running, [ada]);
  expect(await auditOf(ada, running)).toMatchObject({ ...SOUND, signedBy: keyOf(next) });
  expect(await auditOf(ada, ended)).toMatchObject({ ...SOUND, signedBy: keyOf(old) });
  const fresh = await ada.begin(SHORT);

  writeFileSync(file, next);
  await server.restart();
  expect(await auditOf(ada, ended)).toMatchObject({ chain: 'FAILED', dice: 'PASSED' });
  await playToEnd(fresh, [ada]);

  server.env.ROLLBOOK_RETIRED_KEYS = ` ${keyOf(old).toUpperCase()}, `;
  await server.restart();
  expect(await keysOf(ada)).toEqual(keys);
  expect(await auditOf(ada, ended)).toMatchObject(SOUND);
});

test('a node that holds the new secret as retired plays and trusts the games of one that has switched', async () => {
  const [old, next] = ['the-old-secret-of-both-nodes', 'the-new-secret-of-both-nodes'];
  const behind = await TestServer.start({
    data: tempFolder(),
    env: { ROLLBOOK_SECRET: old, ROLLBOOK_RETIRED_SECRETS: next },
  });
  const ahead = await TestServer.start({
    data: behind.data,
    env: { ROLLBOOK_SECRET: next, ROLLBOOK_RETIRED_SECRETS: `${old},${next}` },
  });
  try {
    const there = await Api.signUp(ahead);
    const here = Object.assign(new Api(behind, there.token), { id: there.id });
    expect(await keysOf(there)).toHaveLength(2);
    const id = await there.begin(SHORT);
    await playToEnd(id, [here]);
    expect(await auditOf(there, id)).toMatchObject({ ...SOUND, signedBy: keyOf(old) });
  } finally {
    await ahead.halt();
    await behind.stop();
  }
});

test('a backup made while the server runs restores a game that can be finished', async () => {
  const { server, ada } = suite;
  const id = await ada.begin(SHORT);
  const data = tempFolder();
  inDatabase(server, (database) => database.prepare('vacuum into ?').run(join(data, 'rollbook.db')));
  copyFileSync(join(server.data, 'secret'), join(data, 'secret'));
  const restored = await TestServer.start({ data });
  try {
    const again = Object.assign(new Api(restored, ada.token), { id: ada.id });
    await playToEnd(id, [again]);
    expect(await auditOf(again, id)).toMatchObject(SOUND);
  } finally {
    await restored.stop();
  }
});

test.each([
  ['ROLLBOOK_RETIRED_SECRETS', 'long-enough-to-be-a-secret,hunter2'],
  ['ROLLBOOK_RETIRED_KEYS', `${'a'.repeat(64)},hunter2`],
])('a bad entry in %s is named by its place, and not shown', async (name, value) => {
  const { code, stderr } = await rollbook(['serve', '--port', '0', '--data', suite.server.data], {
    env: { [name]: value },
  });
  expect(code).not.toBe(0);
  expect(stderr).toContain(`Entry 2 of ${name} must be`);
  expect(stderr).not.toContain('hunter2');
});
