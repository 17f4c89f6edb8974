/* eslint-disable @typescript-eslint/no-explicit-any -- tests see the JSON that a client sees */
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import pg from 'pg';
import { typesOf } from '../api/setup.js';
import { auditOf, SOUND } from '../api/tampering.js';
import { Api, BOT, LOCAL, playToEnd } from '../support/api.js';
import { describeInPostgres, queryAt, TestPostgres } from '../support/postgres.js';
import { rollbook, ServerProcess } from '../support/server.js';
import { metric } from '../support/wire.js';
import { readiness, until, useTwoNodes, via } from './two-nodes.js';

const SHORT = { houseRules: { target: 500 } };
const MOVES = { DiceRolled: 'roll', DiceSetAside: 'setAside', PointsBanked: 'bank' };
const UNAVAILABLE = { code: 'UNAVAILABLE' };

const eventsToTheEnd = async (api: Api, id: string) =>
  (await api.frames(id).rest()).map(({ event }) => event);

describeInPostgres('when a node or PostgreSQL fails', () => {
  const suite = useTwoNodes();
  const bothReady = () =>
    until(async () => `${await Promise.all([suite.a, suite.b].map(readiness))}` === '200,200');

  test('a clock runs out, and the seat is put out once', async () => {
    const { ada, bob } = suite;
    const id = await ada.begin({ moveSeconds: 1 });
    expect(typesOf(await eventsToTheEnd(bob, id)).filter((type) => type === 'SeatWentOut')).toHaveLength(1);
    expect(await auditOf(bob, id)).toMatchObject(SOUND);
  });

  test("a dead node's bots, clocks and projections are left to the node on duty, which acts once", async () => {
    const { a, b, bob, env, url } = suite;
    const movesStored = async () => {
      let count = 0;
      for (const node of [a, b])
        for (const move of Object.values(MOVES))
          count += await metric(node, `rollbook_moves_total{move="${move}"}`);
      return count;
    };
    const storedBefore = await movesStored();
    // So slow that the node dies with the bot's move still to make.
    const doomed = await ServerProcess.start({ env: { ...env, ROLLBOOK_BOT_DELAY_MS: '60000' } });
    const gate = new pg.Client(url);
    await gate.connect();
    // No bot's move is stored, and so no event after it, until the gate closes its connection.
    await gate.query(
      `select pg_advisory_lock(1);
       create function wait_at_gate() returns trigger language plpgsql as $$ begin
         perform pg_advisory_xact_lock(1); return new; end $$;
       create trigger wait_at_gate before insert on events for each row
         when (new.data::text like '%"strategy"%') execute function wait_at_gate()`,
    );
    const player = await Api.signUp(doomed, 'Cy');
    const timed = await player.begin({ moveSeconds: 5 });
    // The roll-off decides who starts. A game that the person starts is left waiting.
    let started;
    do started = await player.lobby('startGame', (await player.create({ ...SHORT, seats: [BOT, LOCAL] })).id);
    while (started.position.turn.seat !== 0);
    const withBot = started.id;
    await doomed.stop();
    // The node on duty, and no other, has sent the bot's first move.
    await until(async () => (await gate.query('select 1 from pg_locks where not granted')).rowCount === 1);
    expect((await bob.game(withBot)).position).toEqual(started.position);
    await gate.end();

    await playToEnd(withBot, [via(b, player)]);
    expect(await auditOf(bob, withBot)).toMatchObject({ ...SOUND, refusals: [] });
    const moves = (await eventsToTheEnd(bob, withBot)).filter(({ type }) => type in MOVES);
    expect(moves[0].data).toMatchObject({ seat: 0, strategy: expect.any(String) });
    expect((await movesStored()) - storedBefore).toBe(moves.length);
    expect((await eventsToTheEnd(bob, timed)).at(-1).data.reason).toBe('TIMED_OUT');
    // Read from the table, because a query would run the projection itself.
    const stats = () => queryAt(url, `select games from player_stats where player_id = '${player.id}'`);
    await until(async () => (await stats())[0]?.games >= 2);
    expect(await stats()).toEqual([{ games: 2 }]);
  });

  test('while the database is down callers get UNAVAILABLE; afterwards play, feeds and clocks go on', async () => {
    const { postgres, a, b, ada, bob } = suite;
    const id = await ada.begin(SHORT);
    const frames = bob.frames(id);
    await frames.next();
    const timed = await ada.begin({ moveSeconds: 3 });
    await postgres.kill();
    await expect(ada.move('roll', id)).rejects.toMatchObject(UNAVAILABLE);
    await expect(new Api(b).game(id)).rejects.toMatchObject(UNAVAILABLE);
    await expect(new Api(b).request('{ games { endCursor } }')).rejects.toMatchObject(UNAVAILABLE);
    expect(await Promise.all([a, b].map(readiness))).toEqual([503, 503]);
    await setTimeout(3000);

    await postgres.resume();
    await bothReady();
    const { version } = await playToEnd(id, [ada]);
    expect((await frames.rest()).map(({ event }: any) => event.version)).toEqual(
      Array.from({ length: version - 1 }, (_, index) => index + 2),
    );
    const extensions = (await eventsToTheEnd(bob, timed)).filter(({ type }) => type === 'ClockExtended');
    expect(Math.max(...extensions.map(({ data }) => data.milliseconds))).toBeGreaterThan(3000);
    expect(await auditOf(bob, timed)).toMatchObject(SOUND);
  });

  test('a database that answers but stores no move puts nobody out', async () => {
    const { url, ada, bob } = suite;
    const id = await ada.begin({ moveSeconds: 2 });
    await queryAt(
      url,
      `create sequence tries;
       create function no_room() returns trigger language plpgsql as $$ begin
         if new.stream = 'game-${id}' then perform nextval('tries'); end if; raise disk_full; end $$;
       create trigger no_room before insert on events for each row execute function no_room()`,
    );
    await expect(ada.move('roll', id)).rejects.toMatchObject(UNAVAILABLE);
    // The move was the first try. The others are the clock's.
    await until(async () => (await queryAt(url, 'select last_value from tries'))[0].last_value >= 5);
    await queryAt(url, 'drop trigger no_room on events');
    const events = await eventsToTheEnd(bob, id);
    expect(typesOf(events).slice(-3)).toEqual(['ClockExtended', 'SeatWentOut', 'GameEnded']);
    expect(await auditOf(bob, id)).toMatchObject(SOUND);
  });

  test('a database that falls silent gives UNAVAILABLE, and the nodes recover', async () => {
    const { postgres, b, ada } = suite;
    const id = await ada.begin();
    await postgres.frozen(() =>
      Promise.all([
        expect(ada.move('roll', id)).rejects.toMatchObject(UNAVAILABLE),
        expect(readiness(b)).resolves.toBe(503),
      ]),
    );
    await bothReady();
    expect((await ada.move('roll', id)).events[0].type).toBe('DiceRolled');
  });

  test('after all that the store passes its audit, and no log shows the password', async () => {
    const { a, b, env } = suite;
    expect(await rollbook(['audit'], { env })).toMatchObject({ code: 0 });
    expect(a.output + b.output).toContain('does not answer');
    expect(a.output + b.output).not.toContain(TestPostgres.password);
  });
});
