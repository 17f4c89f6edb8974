import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  openPostgres,
  openSqlite,
  SqlEventStore,
  StoreUnavailableError,
  type Database,
} from '@rollbook/event-store';
import { GAMES, listGames, ReadModels } from '@rollbook/read-models';
import { sql } from 'kysely';
import { until } from '../nodes/two-nodes.js';
import { describeInPostgres, queryAt, TestPostgres } from '../support/postgres.js';
import { rollbook } from '../support/server.js';
import { eventStoreContract, newStream, note, notes } from './contract.js';

const GAME_CREATED = {
  ...note(0),
  type: 'GameCreated',
  data: {
    preset: 'farkle',
    rules: { target: 100 },
    listed: true,
    creator: 'ada',
    seats: [],
    moveSeconds: null,
  },
};

const listed = async (models: ReadModels) =>
  (await models.query((db) => listGames(db, { viewer: null, limit: 9 })))!.reverse();

describeInPostgres('PostgreSQL', () => {
  let postgres: TestPostgres;
  const opened: Database[] = [];

  async function node(url: string) {
    const database = await openPostgres(url);
    opened.push(database);
    const store = await SqlEventStore.open(database);
    return { database, store, models: await ReadModels.open(store, database) };
  }

  /** Runs PL/pgSQL as each event is inserted, once its position has been drawn. */
  const onInsert = (url: string, body: string) =>
    queryAt(
      url,
      `create function hook() returns trigger language plpgsql as $$ begin ${body}; return new; end $$;
       create trigger hook after insert on events for each row execute function hook()`,
    );

  /** Holds back the commit of any append to `stream` until the returned function is called. */
  async function holdCommits(url: string, { dbWithoutTimeout }: Database, stream: string) {
    await onInsert(url, `if new.stream = '${stream}' then perform pg_advisory_xact_lock(1); end if`);
    const gate = await dbWithoutTimeout.startTransaction().execute();
    await sql`select pg_advisory_xact_lock(1)`.execute(gate);
    return () => gate.commit().execute();
  }

  const waiters = async (url: string) =>
    (await queryAt(url, 'select 1 from pg_locks where not granted')).length;

  beforeAll(async () => {
    postgres = await TestPostgres.start();
  });
  afterAll(async () => {
    await Promise.all(opened.map(({ db }) => db.destroy()));
    await postgres.stop();
  });

  eventStoreContract(async () => {
    const url = await postgres.newDatabase();
    return { connect: async () => (await node(url)).store, close: async () => {} };
  });

  test('no projection skips a transaction that commits late', async () => {
    const url = await postgres.newDatabase();
    const [slow, quick] = [await node(url), await node(url)];
    const release = await holdCommits(url, slow.database, 'game-late');
    const late = slow.store.append('game-late', 0, [GAME_CREATED]);
    await until(async () => (await waiters(url)) === 1);
    let overtook = false;
    const next = quick.store.append('game-next', 0, [GAME_CREATED]).then(() => (overtook = true));
    await until(async () => overtook || (await waiters(url)) === 2);
    await quick.models.projectorOf(GAMES).catchUp();
    await release();
    await Promise.all([late, next]);
    await quick.models.projectorOf(GAMES).catchUp();
    expect(await listed(quick.models)).toEqual(['late', 'next']);
  });

  test('an append that loses while it waits for the lock is a conflict, and its batch still lands', async () => {
    const url = await postgres.newDatabase();
    const [winner, loser] = [await node(url), await node(url)];
    const release = await holdCommits(url, winner.database, 'raced');
    const won = winner.store.append('raced', 0, notes(1));
    await until(async () => (await waiters(url)) === 1);
    const batch = [loser.store.append('other', 0, notes(1)), loser.store.append('raced', 0, notes(2))];
    await until(async () => (await waiters(url)) === 2);
    await release();
    expect(await Promise.all([won, ...batch])).toEqual(['APPENDED', 'APPENDED', 'CONFLICT']);
    expect((await loser.store.readLog(null, 9)).map(({ stream }) => stream)).toEqual(['raced', 'other']);
  });

  test('nodes that start together on an empty database all open it', async () => {
    const url = await postgres.newDatabase();
    await Promise.all(Array.from({ length: 6 }, () => node(url)));
    expect(await queryAt(url, 'select projection from checkpoints')).toHaveLength(8);
  });

  test("a node that freezes in a projection's transaction holds up no other for long", async () => {
    const url = await postgres.newDatabase();
    const [frozen, other] = [await node(url), await node(url)];
    await other.store.append('game-one', 0, [GAME_CREATED]);
    const stuck = await frozen.database.db.startTransaction().execute();
    await sql`update checkpoints set position = position`.execute(stuck);
    await other.models.projectorOf(GAMES).catchUp();
    expect(await listed(other.models)).toEqual(['one']);
    await expect(stuck.commit().execute()).rejects.toBeInstanceOf(StoreUnavailableError);
    await stuck
      .rollback()
      .execute()
      .catch(() => {});
  });

  test.each([
    ['off', 'on'],
    ['remote_apply', 'remote_apply'],
  ])("where the database's synchronous_commit is %s, a node's is %s", async (theirs, ours) => {
    const url = await postgres.newDatabase();
    await queryAt(url, `alter database ${url.split('/').at(-1)} set synchronous_commit = ${theirs}`);
    const { rows } = await sql`show synchronous_commit`.execute((await node(url)).database.db);
    expect(rows).toEqual([{ synchronous_commit: ours }]);
  });

  test("the server's disk_full error is named, stores nothing, and passes", async () => {
    const url = await postgres.newDatabase();
    const { store } = await node(url);
    await onInsert(url, 'if new.version = 3 then raise disk_full; end if');
    const stream = newStream();
    await expect(store.append(stream, 0, notes(3))).rejects.toMatchObject({
      name: 'StoreUnavailableError',
      message: "The disk of the server's database is full.",
    });
    expect(await store.append(stream, 0, notes(2))).toBe('APPENDED');
  });

  test('the planner keeps no sample of events, and loses those that it took under an earlier release', async () => {
    const url = await postgres.newDatabase();
    const { store } = await node(url);
    const named = { ...note(0), data: { name: 'Zqx' }, meta: { names: ['Zqx'] } };
    await store.append(newStream(), 0, [named, named]);
    const sampled = async () =>
      (await queryAt(url, "select attname from pg_stats s where s::text like '%Zqx%' order by 1")).map(
        ({ attname }) => attname,
      );
    await queryAt(
      url,
      `delete from event_migrations where name > '001-events';
       alter table events alter data set statistics -1, alter meta set statistics -1; analyze events`,
    );
    expect(await sampled()).toEqual(['data', 'meta']);
    await node(url);
    expect(await sampled()).toEqual([]);
    await queryAt(url, 'analyze');
    expect(await sampled()).toEqual([]);
    expect(await store.readLog(null, 9)).toHaveLength(2);
  });

  test('a read-only database is named as such', async () => {
    const url = await postgres.newDatabase();
    await node(url);
    const database = await openPostgres(`${url}?options=-c%20default_transaction_read_only%3Don`);
    opened.push(database);
    await expect(sql`delete from events`.execute(database.db)).rejects.toMatchObject({
      name: 'StoreUnavailableError',
      message: "The server's database is read-only.",
    });
  });

  test('a URL that lacks its password is explained, and the command ends without waiting for the server', async () => {
    const rules = `('host all guarded all scram-sha-256'), ('host all all all trust')`;
    const [{ hba_file }] = await queryAt(postgres.url, 'show hba_file');
    for (const statement of [
      `create role guarded login password 'p'`,
      `copy (values ${rules}) to '${hba_file}'`,
      `alter system set authentication_timeout = '10min'`,
      'select pg_reload_conf()',
    ])
      await queryAt(postgres.url, statement);
    const url = `postgres://guarded@127.0.0.1:${postgres.port}/postgres`;
    const { code, stderr } = await rollbook(['rebuild'], { env: { ROLLBOOK_DATABASE_URL: url } });
    expect([code, stderr]).toEqual([1, expect.stringContaining('asks for a password, and the URL has none')]);
  });

  test("text that PostgreSQL's JSON refuses comes back exactly, and harms no other read", async () => {
    const { store } = await node(await postgres.newDatabase());
    const odd = { 'z\u0000': '\ud83c', a: ['\udfb2\ud83c', '\\u0000', '\u0000🎲'] };
    await store.append('odd', 0, [{ ...note(1), data: odd, meta: odd }]);
    const [[event], ...others] = await Promise.all(
      ['odd', '\u0000', '\ud83c'].map((name) => store.read(name)),
    );
    expect(JSON.stringify([event!.data, event!.meta, others])).toBe(JSON.stringify([odd, odd, [[], []]]));
  });

  test("order does not follow the database's language", async () => {
    const url = await postgres.newDatabase(`template template0 locale_provider icu icu_locale 'da'`);
    const { store, models } = await node(url);
    for (const id of ['aa', 'ff']) await store.append(`game-${id}`, 0, [GAME_CREATED]);
    await models.projectorOf(GAMES).catchUp();
    expect(await queryAt(url, `select 'aa' > 'ff' as danish, min(id) from games`)).toEqual([
      { danish: true, min: 'aa' },
    ]);
  });

  test('a database that cannot hold every name is refused', async () => {
    const url = await postgres.newDatabase(`template template0 encoding 'LATIN1'`);
    await expect(openPostgres(url)).rejects.toThrow('Its encoding is LATIN1');
  });

  test('read models know the log that they were built from', async () => {
    const { database, store: own, models } = await node(await postgres.newDatabase());
    async function outsideLog(...ids: string[]) {
      opened.push(openSqlite(':memory:'));
      const store = await SqlEventStore.open(opened.at(-1)!);
      for (const id of ids) await store.append(`game-${id}`, 0, [GAME_CREATED]);
      return ReadModels.open(store, database);
    }
    const logs = [models, await outsideLog('a', 'b'), await outsideLog('b', 'a'), await outsideLog('a')];
    const fits = () => Promise.all(logs.map((each) => each.fitTheLog()));
    expect(await fits()).toEqual([true, true, true, true]);
    await logs[1]!.rebuild();
    expect(await fits()).toEqual([false, true, false, false]);
    await own.append('game-own', 0, [GAME_CREATED]);
    await models.rebuild();
    expect(await fits()).toEqual([true, false, false, false]);
  });
});
