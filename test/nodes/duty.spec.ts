import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { startTarget } from '../eventstoredb/target.js';
import { Api, BOT, LOCAL } from '../support/api.js';
import { describeNeeding } from '../support/needs.js';
import { SHARED_SECRET, type OutsideStore } from '../support/outside-store.js';
import { PGBOUNCER, startPgBouncer } from '../support/pgbouncer.js';
import { describeInPostgres, queryAt, TestPostgres } from '../support/postgres.js';
import { ServerProcess } from '../support/server.js';
import { until, via } from './two-nodes.js';

describeInPostgres('the node on duty', () => {
  describe('on PostgreSQL', () =>
    testDuty(async ({ url }) => ({ env: { ROLLBOOK_DATABASE_URL: url }, stop: async () => {} })));

  describeNeeding(PGBOUNCER, 'PgBouncer is not installed (apt-get install pgbouncer).')(
    'behind PgBouncer',
    () =>
      testDuty(async (postgres) => {
        const { url, stop } = await startPgBouncer(postgres, 'pool_mode = session', 'default_pool_size = 36');
        return { env: { ROLLBOOK_DATABASE_URL: url }, stop };
      }),
  );

  describe('with the log in EventStoreDB', () =>
    testDuty(async (postgres) => {
      const { url, stop } = await startTarget();
      return { env: { ROLLBOOK_DATABASE_URL: postgres.url, ROLLBOOK_EVENTSTORE_URL: url }, stop };
    }));
});

function testDuty(connect: (postgres: TestPostgres) => Promise<OutsideStore>) {
  let [postgres, store, nodes, ada] = [] as unknown as [TestPostgres, OutsideStore, ServerProcess[], Api];
  const metric = async (node: ServerProcess, name: string) =>
    Number(new RegExp(`^${name} (.*)`, 'm').exec(await (await fetch(`${node.url}/metrics`)).text())![1]);
  const each = (name: string, among = nodes) => Promise.all(among.map((node) => metric(node, name)));
  const isOver = async (player: Api, id: string) =>
    (await player.game(id, 'position { status }')).position.status === 'FINISHED';
  const botGame = (player: Api) =>
    player.begin({ preset: 'wimpout-300', houseRules: { target: 50 }, seats: [BOT, BOT] });

  beforeAll(async () => {
    postgres = await TestPostgres.start();
    store = await connect(postgres);
    const env = { ...store.env, ROLLBOOK_SECRET: SHARED_SECRET, ROLLBOOK_BOT_DELAY_MS: '20' };
    nodes = [await ServerProcess.start({ env })];
    nodes.push(...(await Promise.all([1, 2].map(() => ServerProcess.start({ env })))));
    ada = await Api.signUp(nodes[2]!, 'Ada');
  });
  afterAll(async () => {
    await Promise.all(nodes.map((node) => node.stop()));
    await store.stop();
    await postgres.stop();
  });

  test('plays the computer and audits each game once, wherever the game was made', async () => {
    const ids = await Promise.all(nodes.map((node) => botGame(via(node, ada))));
    for (const id of ids) await until(() => isOver(ada, id));
    await until(async () => (await each('rollbook_audits_total')).reduce((a, b) => a + b) >= 3);
    expect(await each('rollbook_on_duty')).toEqual([1, 0, 0]);
    expect(await each('rollbook_audits_total')).toEqual([3, 0, 0]);
  });

  test('when it is killed, one other takes over its games and clocks', async () => {
    const [playing, timed] = [await botGame(ada), await ada.begin({ seats: [LOCAL, LOCAL], moveSeconds: 2 })];
    await nodes[0]!.kill('SIGKILL');
    for (const id of [playing, timed]) await until(() => isOver(ada, id));
    expect((await each('rollbook_on_duty', nodes.slice(1))).sort()).toEqual([0, 1]);
    expect(await ada.game(playing, 'audit { findings { rule } }')).toEqual({ audit: { findings: [] } });
    expect(await ada.game(timed, 'endReason')).toEqual({ endReason: 'TIMED_OUT' });
  });

  test('when it is frozen, it loses the lock, and gives way once it wakes', async () => {
    const live = nodes.slice(1);
    const [frozen, other] = (await metric(live[0]!, 'rollbook_on_duty')) ? live : live.toReversed();
    process.kill(frozen!.pid, 'SIGSTOP');
    try {
      const id = await botGame(via(other!, ada));
      await until(() => isOver(via(other!, ada), id));
    } finally {
      process.kill(frozen!.pid, 'SIGCONT');
    }
    await until(async () => (await metric(frozen!, 'rollbook_on_duty')) === 0);
    expect(
      await queryAt(postgres.url, `select 1 from pg_locks where locktype = 'advisory' and objsubid = 2`),
    ).toHaveLength(1);
  });
}
