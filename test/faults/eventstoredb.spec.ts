import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { EventStoreDouble } from '../eventstoredb/double.js';
import { describeInPostgres } from '../support/postgres.js';
import { NO_FINDINGS } from './checks.js';
import { startNodes, type Node } from './cluster.js';
import { cut } from './havoc.js';
import { Relay } from '../support/relay.js';
import { RelayedPostgres } from './relayed-postgres.js';
import { runFaults, TIME_LIMIT_MS } from './run.js';

const DOWN_MS = 300;

describeInPostgres('two nodes on the EventStoreDB double and PostgreSQL', () => {
  let postgres: RelayedPostgres;
  let double: EventStoreDouble;
  let relay: Relay;
  let nodes: Node[] = [];

  beforeAll(async () => {
    [postgres, double] = await Promise.all([RelayedPostgres.start(), EventStoreDouble.start()]);
    relay = await Relay.to(double.leader.port);
  });
  afterAll(async () => {
    await Promise.all(nodes.map((node) => node.stop()));
    await Promise.all([relay.stop(), double.stop(), postgres.stop()]);
  });

  test(
    'lose nothing to kills, restarts and dropped connections',
    async () => {
      const settings = await postgres.settings();
      nodes = await startNodes({ ...settings, ROLLBOOK_EVENTSTORE_URL: relay.inPlaceOf(double.url) });
      const { findings } = await runFaults(nodes, {
        'EventStoreDB cut off': () => cut(relay),
        ...postgres.faults,
        'EventStoreDB restarted': async () => {
          double.kill();
          await setTimeout(DOWN_MS);
          await double.resume();
        },
        'EventStoreDB lost replies and subscriptions': async () => {
          double.lostReplies.push('error', 'timeout', 'error');
          double.dropSubscriptions();
        },
      });
      expect(findings).toEqual(NO_FINDINGS);
    },
    TIME_LIMIT_MS,
  );
});
