import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Client, LiveGame } from '@rollbook/client';
import { english } from '@rollbook/messages';
import WebSocket from 'ws';
import { auditOf } from '../api/tampering.js';
import { Api, BOT, LOCAL, named, playToEnd } from '../support/api.js';
import { describeInChromium, useBrowser } from '../support/browser.js';
import { SHARED_SECRET } from '../support/outside-store.js';
import { describeInPostgres, queryAt, TestPostgres } from '../support/postgres.js';
import { Relay } from '../support/relay.js';
import { TestServer } from '../support/server.js';
import { readiness, until, via } from './two-nodes.js';

const valueAt = async ({ url }: TestPostgres, query: string) =>
  Object.values((await queryAt(url, query))[0])[0];

describeInPostgres('a failover to a standby that lacks the latest commits', () =>
  describeInChromium('with tables open', () => {
    const visit = useBrowser();
    const stops: (() => unknown)[] = [];
    let [primary, standby]: TestPostgres[] = [];
    let [a, b]: TestServer[] = [];
    let relay: Relay;

    beforeAll(async () => {
      primary = await TestPostgres.start();
      stops.push(() => primary.stop());
      relay = await Relay.to(primary.port);
      const env = { ROLLBOOK_SECRET: SHARED_SECRET, ROLLBOOK_DATABASE_URL: relay.inPlaceOf(primary.url) };
      [a, b] = [await TestServer.start({ env }), await TestServer.start({ env })];
      standby = await primary.standby();
      stops.unshift(
        () => a.stop(),
        () => b.stop(),
        () => relay.stop(),
        () => standby.stop(),
      );
    });
    afterAll(async () => {
      for (const stop of stops) await stop();
    });

    async function open(node: TestServer, { token }: Api, id: string) {
      const kept = new Map<string, string>();
      const storage = {
        getItem: (key) => kept.get(key) ?? null,
        setItem: kept.set.bind(kept),
        removeItem: kept.delete.bind(kept),
      };
      const live = (await LiveGame.open(
        new Client({ server: node.url, token: () => token!, webSocket: WebSocket }),
        storage,
        id,
      ))!;
      stops.unshift(() => live.close());
      return live;
    }

    test('is said in those words, and the nodes, the tables and the computer go on from what is left', async () => {
      const ada = await Api.signUp(a);
      const sheet = () =>
        ada.begin({ preset: 'farkle-tavern', dice: 'TABLE', listed: true, seats: named('Ann', 'Ben') });
      const [id, ended] = [await sheet(), await sheet()];
      const duel = await ada.begin({
        preset: 'wimpout-300',
        houseRules: { target: 50 },
        seats: [LOCAL, BOT],
      });
      const { version } = await ada.score(id, 100);
      const written = await valueAt(primary, 'select pg_current_wal_lsn()');
      await until(() => valueAt(standby, `select pg_last_wal_replay_lsn() >= '${written}'`));
      await queryAt(standby.url, "alter system set primary_conninfo = ''");
      await queryAt(standby.url, 'select pg_reload_conf()');
      await until(async () => (await valueAt(standby, 'select count(*) from pg_stat_wal_receiver')) === '0');

      const [player, watcher] = [await open(a, ada, id), await open(b, new Api(b), id)];
      const { page } = await visit(`${b.url}/games/${id}`);
      await ada.score(id, 2000, 300, 50);
      await ada.move('resign', ended);
      const lost = await sheet();
      const inLost = await open(b, ada, lost);
      const { endCursor } = (await ada.request('{ log(first: 1000) { endCursor } }')).log;
      await page.getByRole('cell', { name: '300', exact: true }).waitFor();
      for (const node of [a, b]) expect((await via(node, ada).game(ended)).position.status).toBe('FINISHED');
      await until(async () =>
        [player, watcher].every((live) => live.snapshot().game.seats[1]!.score === 2050),
      );

      await queryAt(standby.url, 'select pg_promote()');
      relay.target = standby.port;
      relay.drop();
      await primary.kill();

      await until(async () => [player, watcher].every((live) => live.snapshot().game.version === version));
      await page.getByRole('alert').filter({ hasText: 'log went back' }).waitFor();
      await until(async () => /no longer has this game/.test(english(inLost.snapshot().trouble ?? '')));
      for (const node of [a, b]) {
        await until(async () => (await readiness(node)) === 200);
        const api = via(node, ada);
        expect([
          (await api.game(ended)).position.status,
          await api.game(lost),
          (await auditOf(api, ended)).findings,
        ]).toEqual(['PLAYING', null, []]);
        expect((await api.request('{ games { nodes { id } } }')).games.nodes).toHaveLength(3);
        await expect(api.request(`{ log(after: "${endCursor}") { endCursor } }`)).rejects.toThrow(
          'went back',
        );
        await expect(api.frames(id, version + 3).next()).rejects.toThrow('The log went back');
      }
      expect(a.output + b.output).toContain('The event log went back');
      expect(a.output + b.output).not.toMatch(
        /failed its audit|lost its latest events|projection has halted.*applied/,
      );

      expect(await player.play({ type: 'scoreTurn', points: 450 })).toBeNull();
      await until(async () => watcher.snapshot().game.seats[1]!.score === 450);
      await page.getByRole('cell', { name: '450', exact: true }).waitFor();
      expect([player.snapshot(), watcher.snapshot()]).toMatchObject(
        Array(2).fill({ alarm: null, wentBack: true }),
      );
      expect(await page.getByText('Do not trust').count()).toBe(0);
      await ada.move('endGame', id);
      await page.goto(`${b.url}/games/${id}/replay`);
      await page.getByText('Audit passed').waitFor();

      const fresh = await sheet();
      const frames = via(b, ada).frames(fresh, 3);
      await ada.move('resign', fresh);
      expect((await frames.rest()).at(-1).event.type).toBe('GameEnded');
      await playToEnd(duel, [ada]);
      expect((await a.command('audit')).code).toBe(0);
    });
  }),
);
