import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { Api } from '../support/api.js';
import { describeInPostgres } from '../support/postgres.js';
import { NO_FINDINGS } from './checks.js';
import { startNodes, type Node } from './cluster.js';
import { RelayedPostgres } from './relayed-postgres.js';
import { runFaults, TIME_LIMIT_MS } from './run.js';

describeInPostgres('nodes on PostgreSQL', () => {
  let postgres: RelayedPostgres;
  let nodes: Node[] = [];

  beforeAll(async () => {
    postgres = await RelayedPostgres.start();
  });
  afterEach(() => Promise.all(nodes.splice(0).map((node) => node.stop())));
  afterAll(() => postgres.stop());

  test(
    'lose nothing to kills, restarts and dropped connections',
    async () => {
      nodes = await startNodes(await postgres.settings());
      expect((await runFaults(nodes, postgres.faults)).findings).toEqual(NO_FINDINGS);
    },
    TIME_LIMIT_MS,
  );

  test('exit 0 on SIGTERM while the store is silent, or gone', async () => {
    nodes = await startNodes(await postgres.settings());
    const [first, second] = [nodes[0]!.server, nodes[1]!.server];
    await (await Api.signUp(first)).begin();
    postgres.relay.losesReplies = true;
    expect(await first.kill('SIGTERM')).toBe(0);
    await postgres.server.kill();
    postgres.relay.target = null;
    postgres.relay.drop();
    await expect(Api.signUp(second)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect(await second.kill('SIGTERM')).toBe(0);
  });
});
