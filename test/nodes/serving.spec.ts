/* eslint-disable @typescript-eslint/no-explicit-any -- tests see the JSON that a client sees */
import { readdirSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import { idsOf } from '../api/setup.js';
import { Api, LOCAL, OPEN, playToEnd } from '../support/api.js';
import { describeInPostgres, queryAt, TestPostgres } from '../support/postgres.js';
import { rollbook, ServerProcess } from '../support/server.js';
import { describeWithTerminal, Terminal } from '../support/terminal.js';
import { laterResigns, TestTournament, winsIn } from '../support/tournament.js';
import { until, useTwoNodes, via } from './two-nodes.js';

const SHORT = { houseRules: { target: 500 } };

describeInPostgres('two nodes on PostgreSQL', () => {
  afterAll(() => Terminal.closeAll());
  const suite = useTwoNodes();

  test('of two racing moves exactly one lands', async () => {
    const { ada, b } = suite;
    for (let round = 0; round < 10; round++) {
      const id = await ada.begin();
      const { version } = (await via(b, ada).game(id)).position;
      const outcomes = await Promise.all(
        [ada, via(b, ada)].map((api) =>
          api.move('roll', id, { expectedVersion: version }).then(
            ({ events }) => events[0].type,
            ({ code }) => code,
          ),
        ),
      );
      expect(outcomes.sort()).toEqual(['CONFLICT', 'DiceRolled']);
    }
  });

  test('one command sent to both nodes is carried out once, and both give its answer', async () => {
    const { ada, b } = suite;
    const id = await ada.begin();
    const [first, second] = await Promise.all(
      [ada, via(b, ada)].map((api) => api.move('roll', id, { commandId: 'twice' })),
    );
    expect(second.events).toEqual(first.events);
    expect((await ada.game(id)).position.version).toBe(first.events.at(-1).version);
  });

  test('no node refuses a move, or answers game, from a stale cache', async () => {
    const { ada, b } = suite;
    const id = await ada.begin(SHORT);
    // Each move is legal only after the one that the other node has just taken.
    let turn = 0;
    const alternating = Object.assign(via(b, ada), {
      move: (...move: Parameters<Api['move']>) => (turn++ % 2 ? ada : via(b, ada)).move(...move),
    });
    const end = await playToEnd(id, [alternating]);
    for (const api of [ada, via(b, ada)]) expect((await api.game(id)).position).toEqual(end);
    expect((await ada.record(id)).refusals).toEqual([]);
  });

  test('a token works, and stops working, at once on the other node', async () => {
    const player = await Api.signUp(suite.a, 'Cy');
    const there = via(suite.b, player);
    expect(await there.request('{ me { name } }')).toEqual({ me: { name: 'Cy' } });
    const { replaceToken } = await player.request('mutation { replaceToken { token } }');
    await expect(there.create()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    there.token = replaceToken.token;
    expect((await there.create()).mySeats).toEqual([0]);
  });

  test('a subscriber on one node sees every move made on the other', async () => {
    const { ada, bob } = suite;
    const id = await ada.begin(SHORT);
    const frames = bob.frames(id);
    const first = await frames.next();
    await playToEnd(id, [ada]);
    const heard = [first, ...(await frames.rest())].map(({ event }) => event.hash);
    expect(heard).toEqual((await ada.record(id)).events.map(({ hash }: any) => hash));
  });

  test('myTurns tells of a turn that the other node handed over', async () => {
    const { a, b } = suite;
    const player = await Api.signUp(a, 'Di');
    const waiting = await player.begin();
    const turns = via(b, player).subscribe('subscription { myTurns { id } }');
    expect(await turns.next()).toEqual({ id: waiting });
    const id = await player.begin();
    expect(await turns.next()).toEqual({ id });
    await turns.close();
  });

  // One of the two is off duty, and reads no throw or keep.
  test.each(['ab', 'ba'])('myTurns tells of a game that begins in the middle of a turn (%s)', async (way) => {
    const [here, there] = way === 'ab' ? [suite.a, suite.b] : [suite.b, suite.a];
    const player = await Api.signUp(here, 'Eve');
    const gameId = await player.begin(SHORT);
    await playToEnd(gameId, [player]);
    const { events } = await player.record(gameId);
    const { version, data } = events.findLast(({ type }: any) => type === 'DiceSetAside');
    const waiting = await player.begin();
    const turns = via(there, player).subscribe('subscription { myTurns { id } }');
    expect(await turns.next()).toEqual({ id: waiting });
    const { id } = await player.call('playFrom', { gameId, version: version - 1, seat: data.seat });
    await Api.signUp(here, 'Somebody else');
    expect(await turns.next()).toEqual({ id });
    await turns.close();
  });

  test("a list holds the other node's change as soon as that is acknowledged", async () => {
    const { ada, bob } = suite;
    const lobby = async (api: Api) =>
      idsOf((await api.request('{ games(open: true) { nodes { id } } }')).games);
    const { id } = await ada.create({ seats: [LOCAL, OPEN] });
    expect(await lobby(bob)).toEqual([id]);
    await bob.lobby('joinGame', id);
    expect(await lobby(ada)).toEqual([]);
  });

  test('a tournament that both nodes run makes each game once, and both give the same ratings', async () => {
    const { a, b } = suite;
    const players = await Promise.all(
      ['Cy', 'Di', 'Ed', 'Flo'].map((name, index) => Api.signUp(index % 2 ? a : b, name)),
    );
    const cup = await TestTournament.create(players[0]!, { format: 'SWISS', rated: true }, players);
    await cup.start();
    const end = await cup.playOut(laterResigns(players));
    expect(winsIn(end).map(([, wins]) => wins)).toEqual([2, 1, 1, 0]);
    const { games } = await suite.ada.request('{ games { nodes { id tournamentId } } }');
    expect(games.nodes.filter(({ tournamentId }) => tournamentId === cup.id)).toHaveLength(4);
    const board = '{ ratings(game: "farkle") { player { name } value games } }';
    const { ratings } = await suite.ada.request(board);
    expect([ratings[0].player.name, ratings.length]).toEqual(['Cy', 4]);
    expect(await suite.bob.request(board)).toEqual({ ratings });
  });

  test('export, replay, rebuild and audit work on the database, beside the nodes', async () => {
    const { ada, env, a, url } = suite;
    const id = await ada.begin(SHORT);
    await playToEnd(id, [ada]);
    const run = (...args: string[]) => rollbook([...args, '--data', a.data], { env });
    expect(JSON.parse((await run('export', id)).stdout)).toEqual(await ada.record(id));
    expect(await run('replay', id)).toMatchObject({ code: 0, stdout: expect.stringContaining('Ada') });
    expect(readdirSync(a.data)).toEqual([]);

    await queryAt(url, 'update player_stats set wins = wins + 1');
    const damaged = await run('audit', '--json');
    expect(damaged).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('player_stats holds other values'),
    });
    expect(await run('rebuild')).toMatchObject({ code: 0 });
    expect(await run('audit')).toMatchObject({ code: 0 });
  });

  describeWithTerminal('rollbook play', () => {
    test('keeps its game in the database', async () => {
      const terminal = new Terminal(['play', '--data', suite.b.data], suite.env);
      await terminal.answer(/Your choice\?/, '');
      await terminal.answer(/your name\?/, 'Eve');
      await terminal.answer(/Which game\?/, 'wimpout');
      await terminal.answer(/rules\?/, '');
      await terminal.answer(/goal\?/, '100');
      await terminal.answer(/whom\?/, '');
      await terminal.answer(/computer\?/, '');
      await terminal.playToEnd();
      terminal.press('n\r');
      await terminal.answer(/Your choice\?/, 'q');
      expect(await terminal.exited).toBe(0);
      const id = /rollbook replay (\w+)/.exec(terminal.text)![1]!;
      expect((await suite.ada.record(id)).names).toEqual(['Eve', 'Computer']);
    });
  });

  test('a node says where its data is, and warns of a wrong secret and a misspelt setting', async () => {
    await suite.ada.begin();
    await until(async () => (await queryAt(suite.url, 'select 1 from games')).length > 0);
    const env = { ...suite.env, ROLLBOOK_SECRET: 'a-secret-with-a-slip-in-it', ROLLBOOK_IDEL_DAYS: '1' };
    const [right, wrong] = await Promise.all([suite.env, env].map((env) => ServerProcess.start({ env })));
    await Promise.all([right.stop(), wrong.stop()]);
    expect(right.output).toContain('Data: PostgreSQL\n');
    expect(right.output).not.toMatch(/this node lacks|not a setting/);
    expect(wrong.output).toMatch(/a secret \([0-9a-f]{16}\) that this node lacks/);
    expect(wrong.output).toContain('ROLLBOOK_IDEL_DAYS is not a setting');
  });

  test.each([
    ['no secret', 'serve', () => ({ ROLLBOOK_SECRET: '' }), 'ROLLBOOK_SECRET must be set'],
    ['a missing database', 'serve', () => ({ ROLLBOOK_DATABASE_URL: `${suite.url}x` }), 'does not exist'],
    [
      'a malformed URL',
      'serve',
      () => ({ ROLLBOOK_DATABASE_URL: `x${suite.url}` }),
      'must be like postgres://',
    ],
    ['an empty database', 'audit', () => ({ ROLLBOOK_DATABASE_URL: suite.postgres.url }), 'no Rollbook data'],
  ])('with %s, %s says so in one line, without the password', async (_, command, change, message) => {
    const { code, stderr } = await rollbook([command], {
      env: { ...suite.env, ROLLBOOK_PORT: '0', ...change() },
    });
    expect(code).not.toBe(0);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
    expect(stderr).not.toContain(TestPostgres.password);
  });
});
