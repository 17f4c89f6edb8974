import { chownSync, copyFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { openPostgres } from '@rollbook/event-store';
import { sql } from 'kysely';
import pg from 'pg';
import { placeOf } from '../../apps/game-service/src/operator/migrate/place.js';
import { readSettings } from '../../apps/game-service/src/platform/settings.js';
import { until } from '../nodes/two-nodes.js';
import { Api } from '../support/api.js';
import { OPENSSL, selfSigned } from '../support/certificate.js';
import { describeNeeding } from '../support/needs.js';
import { PGBOUNCER, startPgBouncer } from '../support/pgbouncer.js';
import { describeInPostgres, queryAt, TestPostgres } from '../support/postgres.js';
import { rollbook, tempFolder, TestServer } from '../support/server.js';

const folder = tempFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const settingsFor = (url: string) => ({ ROLLBOOK_DATABASE_URL: url, ROLLBOOK_SECRET: 's'.repeat(32) });

async function isEncrypted(url: string) {
  const { db } = await openPostgres(url);
  const query = sql<{ ssl: boolean }>`select ssl from pg_stat_ssl where pid = pg_backend_pid()`;
  return (await query.execute(db).finally(() => db.destroy())).rows[0]!.ssl;
}

test.each([
  'postgres://ada:hunter2@a:5432,b:5432/dice',
  'postgres://ada:hunter2@a,b/dice?target_session_attrs=read-write',
  'postgresql://ada:hunter2@[::1]:1,[::1]:2/dice',
  'postgres:///dice?host=a,b&password=hunter2',
])('%s is refused for its several hosts, by serve and by migrate', (url) => {
  const words = /^(?!.*hunter2)\S+ names several hosts.* leads to the primary/;
  expect(() => readSettings({}, settingsFor(url))).toThrow(words);
  expect(() => placeOf(url, '--to')).toThrow(words);
});

test.each([
  'postgres://ada:a,b@db/dice,2',
  'postgres://db/dice?password=a@b,c',
  'postgres://ada:a,b@/dice?host=/run/a,b',
])('the comma in %s parts no hosts', (url) => {
  expect(readSettings({}, settingsFor(url)).databaseUrl).toBe(url);
});

describeInPostgres('connecting to PostgreSQL', () => {
  let postgres: TestPostgres;
  beforeAll(async () => void (postgres = await TestPostgres.start()));
  afterAll(() => postgres.stop());

  describeNeeding(PGBOUNCER, 'PgBouncer is not installed (apt-get install pgbouncer).')(
    'through PgBouncer',
    () => {
      let pooler: Awaited<ReturnType<typeof startPgBouncer>>;
      afterEach(() => pooler.stop());

      test.each(['transaction', 'statement'])(
        '%s mode is refused, and its backend left as it was',
        async (mode) => {
          pooler = await startPgBouncer(postgres, `pool_mode = ${mode}`, 'default_pool_size = 1');
          const state = `select pg_backend_pid(), (select count(*) from pg_prepared_statements),
        array(select name from pg_settings where source = 'session' and name <> 'application_name')::text`;
          const before = await queryAt(pooler.url, state);
          await expect(TestServer.start({ data: folder, env: settingsFor(pooler.url) })).rejects.toThrow(
            /ROLLBOOK_DATABASE_URL: It is behind a pooler in transaction or statement mode.* pool_mode = session/,
          );
          expect(await queryAt(pooler.url, state)).toEqual(before);
        },
      );

      test.each([2, 3])('transaction mode is refused with %i backends taken in turn', async (size) => {
        pooler = await startPgBouncer(postgres, 'pool_mode = transaction', 'server_round_robin = 1');
        const clients = Array.from({ length: size }, () => new pg.Client(pooler.url));
        for (const client of clients) await client.connect().then(() => client.query('begin'));
        for (const client of clients) await client.query('commit').then(() => client.end());
        await expect(openPostgres(pooler.url)).rejects.toThrow('pool_mode = session');
      });

      test('session mode serves a game', async () => {
        pooler = await startPgBouncer(postgres, 'pool_mode = session');
        const server = await TestServer.start({ env: settingsFor(pooler.url) });
        try {
          const ada = await Api.signUp(server);
          const id = await ada.begin();
          const { version } = (await ada.game(id)).position;
          await ada.move('roll', id);
          expect((await ada.game(id)).position.version).toBeGreaterThan(version);
        } finally {
          await server.stop();
        }
      });
    },
  );

  test('without TLS on the server, prefer does without and require refuses', async () => {
    expect(await isEncrypted(`${postgres.url}?sslmode=prefer`)).toBe(false);
    for (const options of ['sslmode=require', 'sslmode=prefer&ssl=true'])
      await expect(isEncrypted(`${postgres.url}?${options}`)).rejects.toThrow('does not support SSL');
  });

  describeNeeding(OPENSSL, 'openssl is not installed.')(
    'with a self-signed certificate for localhost',
    () => {
      const roots = { OWN: '', OTHER: '' };
      const urlWith = (options: string) =>
        `${postgres.url}?${options.replace(/OWN|OTHER/, (name) => roots[name as 'OWN'])}`;

      beforeAll(async () => {
        const { cert, key } = selfSigned(folder, 'DNS:localhost');
        Object.assign(roots, { OWN: cert, OTHER: selfSigned(folder, 'DNS:localhost').cert });
        const [{ data_directory: data }] = await queryAt(postgres.url, 'show data_directory');
        const { uid, gid } = statSync(data);
        for (const [from, name] of [
          [cert, 'server.crt'],
          [key, 'server.key'],
        ] as const) {
          copyFileSync(from, join(data, name));
          chownSync(join(data, name), uid, gid);
        }
        const rules = [
          'hostnossl all secure all reject',
          'hostssl all plain all reject',
          'host all all all trust',
        ];
        writeFileSync(join(data, 'pg_hba.conf'), rules.join('\n'));
        await queryAt(postgres.url, 'create role secure login; create role plain login');
        await queryAt(postgres.url, 'alter system set ssl = on');
        await queryAt(postgres.url, 'select pg_reload_conf()');
        await until(async () => (await queryAt(postgres.url, 'show ssl'))[0].ssl === 'on');
      });

      test.each([
        ['', false],
        ['sslmode=disable', false],
        ['sslmode=allow', false],
        ['sslmode=allow&user=secure', true],
        ['sslmode=prefer', true],
        ['sslmode=prefer&user=plain', false],
        ['sslmode=require', true],
        ['sslmode=require&uselibpqcompat=true#note', true],
        ['sslmode=require&sslrootcert=OWN', true],
        ['sslmode=verify-ca&sslrootcert=OWN', true],
        ['sslmode=verify-full&sslrootcert=OWN&host=localhost', true],
        ['sslrootcert=OWN&host=localhost', true],
        ['sslmode=no-verify', true],
      ])('?%s connects, with TLS %s', async (options, encrypted) => {
        expect(await isEncrypted(urlWith(options))).toBe(encrypted);
      });

      test.each([
        ['sslmode=require&sslrootcert=OTHER', /self.signed/],
        ['sslmode=verify-ca&sslrootcert=OTHER', /self.signed/],
        ['sslmode=verify-ca', /self.signed/],
        ['sslmode=verify-full', /self.signed/],
        ['sslrootcert=system', /self.signed/],
        ['ssl=true', /self.signed/],
        ['sslmode=verify-full&sslrootcert=OWN', /does not match/],
      ])('?%s refuses it', async (options, reason) => {
        await expect(isEncrypted(urlWith(options))).rejects.toThrow(reason);
      });

      test("verify-ca takes the system's authorities when none is named, and prints no warning", async () => {
        const url = `${await postgres.newDatabase()}?sslmode=verify-ca&host=localhost`;
        const { stderr } = await rollbook(['audit'], {
          env: { ...settingsFor(url), NODE_EXTRA_CA_CERTS: roots.OWN },
        });
        expect(stderr).toMatch(/^.*There is no Rollbook data in the database.*\n$/);
      });
    },
  );
});
