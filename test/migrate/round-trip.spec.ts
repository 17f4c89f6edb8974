import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { EventStoreDouble } from '../eventstoredb/double.js';
import { until } from '../nodes/two-nodes.js';
import { Api, BOT, LOCAL, OPEN, playToEnd } from '../support/api.js';
import { describeInPostgres, queryAt, TestPostgres } from '../support/postgres.js';
import { CLI, environment, rollbook, tempFolder, TestServer } from '../support/server.js';
import { logOf, migrate, pad } from './stores.js';

const LISTS = `{
  me { name stats { games wins turns } }
  games { nodes { id record } }
  highScores(preset: "wimpout-300", board: SOLO) { rank turns gameId player { name } } }`;

describeInPostgres('rollbook migrate, from SQLite to PostgreSQL to the EventStoreDB double and back', () => {
  const home = tempFolder();
  const servers: TestServer[] = [];
  let postgres, double, database, first, ada, bob, oldToken, unfinished, rolled, secret;

  async function serve(options = {}) {
    servers.push(await TestServer.start(options));
    return servers.at(-1)!;
  }

  /** Starts a migration, given by its variables, and kills it once `due` holds. */
  async function killWhen(from, to, due) {
    const env = environment({ ROLLBOOK_MIGRATE_FROM: from, ROLLBOOK_MIGRATE_TO: to });
    const child = spawn(process.execPath, [CLI, 'migrate'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
    const closed = once(child, 'close');
    while (child.exitCode === null && !(await due())) await setTimeout(5);
    child.kill('SIGKILL');
    expect(await closed).toEqual([null, 'SIGKILL']);
  }

  async function expectResumed(from, to, log) {
    const { code, stdout, stderr } = await migrate(from, to);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toMatch(/^Copied [1-9].* which held [1-9]/);
    for (const hidden of [secret, TestPostgres.password]) expect(stdout).not.toContain(hidden);
    expect(await logOf(to)).toEqual(log);
    return stdout;
  }

  beforeAll(async () => {
    [postgres, double, first] = await Promise.all([TestPostgres.start(), EventStoreDouble.start(), serve()]);
    database = await postgres.newDatabase();
    secret = readFileSync(join(first.data, 'secret'), 'utf8').trim();
    [ada, bob] = [await Api.signUp(first), await Api.signUp(first, 'Bob')];
    oldToken = ada.token;
    ada.token = (await ada.request('mutation { replaceToken { token } }')).replaceToken.token;
    const plans = [
      [ada, { preset: 'wimpout-300' }],
      [bob, { preset: 'wimpout-300' }],
      [ada, { seats: [LOCAL, BOT], houseRules: { target: 500 } }],
    ];
    await Promise.all(plans.map(async ([player, plan]) => playToEnd(await player.begin(plan), [player])));
    // More than a page of the log.
    await pad(first.data, ['pad-a', 'pad-b'], 600);
  });
  afterAll(async () => {
    await Promise.all([...servers, postgres, double].map((each) => each?.stop()));
    rmSync(home, { recursive: true, force: true });
  });

  test('killed in mid-write to PostgreSQL, it resumes; run again, it picks up later events', async () => {
    await logOf(database);
    // An uncommitted row holds the copy up at that event.
    const rival = new pg.Client(database);
    await rival.connect();
    await rival.query(`begin; insert into events (stream, version, type, at, data, meta)
      values ('pad-b', 500, '', '', '', '')`);
    const waiting = `select from pg_locks where not granted`;
    await killWhen(first.data, database, async () => (await queryAt(database, waiting)).length > 0);
    await rival.end();
    while ((await queryAt(database, `select from pg_locks where locktype = 'advisory'`)).length > 0)
      await setTimeout(5);
    const advice = await expectResumed(first.data, database, await logOf(first.data));
    expect(advice).toMatch(/set ROLLBOOK_SECRET to the first line[^]*rollbook rebuild/);

    unfinished = await ada.begin({ seats: [LOCAL], houseRules: { target: 500 } });
    expect((await ada.move('bank', unfinished)).refusal).not.toBeNull();
    rolled = await ada.move('roll', unfinished, { commandId: 'first roll' });
    await bob.create({ seats: [LOCAL, OPEN] });
    await expectResumed(first.data, database, await logOf(first.data));
  });

  test('killed with an append to EventStoreDB stored but unanswered, it resumes', async () => {
    let landed = 0;
    const loseAReply = () => void (++landed === 20 && double.silence());
    double.log.listeners.add(loseAReply);
    await killWhen(database, double.url, () => landed >= 20);
    double.log.listeners.delete(loseAReply);
    double.silence(false);
    await expectResumed(database, double.url, await logOf(first.data));
  });

  test('back in a folder, everything is as it was, and play goes on', async () => {
    expect(await migrate(double.url, home)).toMatchObject({ code: 0 });
    expect(await logOf(home)).toEqual(await logOf(first.data));
    copyFileSync(join(first.data, 'secret'), join(home, 'secret'));
    expect(await rollbook(['rebuild', '--data', home])).toMatchObject({ code: 0 });
    const server = await serve({ data: home });
    const moved = Object.assign(new Api(server, ada.token), { id: ada.id });

    // A copy may be older than its source, so its two unfinished games get new seeds. Nothing else changes.
    const listsOf = async (player: Api) => {
      const lists = await player.request(LISTS);
      for (const game of lists.games.nodes) game.record = JSON.parse(game.record);
      return lists;
    };
    const reseeded = ({ games }) =>
      games.nodes.filter(({ record }) => record.events.at(-1).type === 'SeedReplaced');
    await until(async () => reseeded(await listsOf(moved)).length === 2);
    const lists = await listsOf(moved);
    for (const { record } of reseeded(lists)) record.events.pop();
    expect(lists.games.nodes).toHaveLength(5);
    expect(lists).toEqual(await listsOf(ada));
    await expect(new Api(server, oldToken).create()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect((await moved.move('roll', unfinished, { commandId: 'first roll' })).events).toEqual(rolled.events);
    expect((await moved.record(unfinished)).refusals).toHaveLength(1);

    await playToEnd(unfinished, [moved]);
    const { code, stdout } = await rollbook(['audit', '--data', home, '--json']);
    expect([code, JSON.parse(stdout).totals]).toMatchObject([0, { passed: 4, unfinished: 1, failed: 0 }]);
  });

  test('the copies in between pass their audits too', async () => {
    const env = { ROLLBOOK_SECRET: secret, ROLLBOOK_DATABASE_URL: database };
    for (const settings of [env, { ...env, ROLLBOOK_EVENTSTORE_URL: double.url }]) {
      expect(await rollbook(['rebuild'], { env: settings })).toMatchObject({ code: 0 });
      const { code, stdout } = await rollbook(['audit', '--json'], { env: settings });
      expect([code, JSON.parse(stdout).totals]).toMatchObject([0, { passed: 3, unfinished: 2 }]);
    }
  });

  test('a database that cannot be opened is named, without its password', async () => {
    const { code, stderr } = await migrate(first.data, `${database}_missing`);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/Cannot open PostgreSQL at .* does not exist/)]);
    expect(stderr).not.toContain(TestPostgres.password);
  });
});
