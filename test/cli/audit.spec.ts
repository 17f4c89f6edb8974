/* eslint-disable @typescript-eslint/no-explicit-any -- tests see the JSON that a script sees */
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { chain, emptyHead, signerOf } from '@rollbook/record';
import { auditOf as servedAudit, forge } from '../api/tampering.js';
import { Api, BOT, LOCAL, playToEnd } from '../support/api.js';
import { rollbookProcess } from '../support/command.js';
import { rollbook, tempFolder, TestServer } from '../support/server.js';

let server: TestServer;
let ada: Api;
let finished: string;
let unfinished: string;
let record: any;
let served: any;
const copies = tempFolder();
let copied = 0;

beforeAll(async () => {
  server = await TestServer.start();
  ada = await Api.signUp(server);
  finished = await ada.begin({ seats: [LOCAL, BOT] });
  await ada.move('bank', finished);
  await playToEnd(finished, [ada]);
  record = await ada.record(finished);
  served = await servedAudit(ada, finished);
  unfinished = await ada.begin({ preset: 'wimpout-strict' });
  await ada.move('roll', unfinished);
  await server.halt();
  await rollbook(['rebuild', '--data', server.data]);
});

afterAll(async () => {
  await server.stop();
  rmSync(copies, { recursive: true });
});

async function auditOf(data: string, env?: Record<string, string>) {
  const { code, stdout, stderr } = await rollbook(['audit', '--data', data, '--json'], { env });
  expect(stderr).toBe('');
  return { code, ...JSON.parse(stdout) };
}

/** A copy of the store, edited behind the server's back. */
function edited(edit: string | ((db: Sqlite.Database) => void)) {
  const data = join(copies, String(copied++));
  cpSync(server.data, data, { recursive: true });
  const db = new Sqlite(join(data, 'rollbook.db'));
  if (typeof edit === 'string') db.exec(edit);
  else edit(db);
  db.close();
  return data;
}

const everyProjection = (state: object) =>
  ['games', 'scores', 'results', 'clubs', 'players', 'ratings', 'tournaments', 'notices'].map(
    (projection) => ({
      projection,
      ...state,
    }),
  );

test('an honest store passes, with its rules and faces counted', async () => {
  const report = await auditOf(server.data);
  const faces = record.events.flatMap(({ type, data }: any) => (type.endsWith('Rolled') ? data.dice : []));
  expect(report).toMatchObject({
    code: 0,
    verdict: 'PASSED',
    games: [
      { gameId: finished, verdict: 'PASSED', signedBy: record.signature.publicKey },
      { verdict: 'UNFINISHED' },
    ],
    totals: { games: 2, passed: 1, unfinished: 1, failed: 0 },
    readModels: everyProjection({ agrees: true, behind: 0 }),
    dice: [
      { counts: [...'123456'].map((face) => faces.filter((die: any) => die.face === face).length) },
      { verdict: 'TOO_FEW', p: null },
      { verdict: 'TOO_FEW' },
    ],
  });
  expect(report.rules).toContainEqual(expect.objectContaining({ rule: record.refusals[0].rule, refused: 1 }));
  const { stdout } = await rollbook(['audit', '--data', server.data]);
  expect(stdout).toMatch(/too few to test[^]*\nPASSED: .* 2 games \(1 passed, 0 failed, 1 unfinished\)\.\n$/);
});

test('a changed time is found even with the chain recomputed and the signature removed', async () => {
  const events = record.events.map(({ type, at, data }: any, index: number) => ({
    type,
    data,
    at: index === 0 ? '2020-01-01T00:00:00.000Z' : at,
  }));
  const data = edited((db) => {
    const update = db.prepare('update events set at = ?, meta = ? where stream = ? and version = ?');
    for (const { at, hash, version } of chain(emptyHead(finished), events))
      update.run(at, JSON.stringify({ hash }), `game-${finished}`, version);
  });
  const { code, games } = await auditOf(data);
  expect([code, games[0].findings]).toMatchObject([
    1,
    [{ check: 'CHAIN', message: expect.stringContaining('not signed') }],
  ]);
});

test("only the keyring's keys are trusted", async () => {
  expect(await auditOf(server.data, { ROLLBOOK_SECRET: 'another-secret-altogether' })).toMatchObject({
    code: 1,
    totals: { failed: 1 },
  });
});

test.each([
  ['update player_stats set wins = wins + 1', 1, 'player_stats holds other values'],
  ['delete from games where number = 1', 0, 'games: 1, but the log gives 2'],
  ["update checkpoints set position = '999999' where projection = 'games'", 0, 'not in the log'],
  ['drop table high_scores', 1, 'cannot be read'],
])('the read models disagree after: %s', async (edit, index, problem) => {
  const { code, totals, readModels } = await auditOf(edited(edit));
  expect([code, totals.games, totals.failed, readModels[1 - index].agrees]).toEqual([1, 2, 0, true]);
  expect(readModels[index].problems).toEqual([expect.stringContaining(problem)]);
});

test('a projection that lags still agrees', async () => {
  const data = edited(`insert into events (stream, version, type, at, data, meta)
    select stream, 2, 'PlayerRenamed', at, '{"name":"Eve"}', '{}' from events where position = 1`);
  expect(await auditOf(data)).toMatchObject({ code: 0, readModels: everyProjection({ behind: 1 }) });
});

test.each([
  'delete from events where stream = GAME and version = 1',
  'delete from events where stream = GAME',
  "delete from events where stream in (GAME, replace(GAME, 'game-', 'refusals-'))",
  "update events set data = json_set(data, '$.rulesVersion', 99) where stream = GAME and version = 1",
  "delete from events where stream = GAME and version >= (select max(version) from events where stream = GAME and type = 'DiceSetAside')",
  "update events set data = 'null', meta = 'null' where stream = GAME and version = 5",
  "update events set data = '{oops' where stream = GAME and version = 5",
  `update events set data = '{"dice":[null]}' where stream = GAME and type = 'DiceRolled'`,
])('damage gives a failed game, not a crash: %s', async (edit) => {
  const { code, games } = await auditOf(edited(edit.replaceAll('GAME', `'game-${finished}'`)));
  expect([code, games.find(({ gameId }: any) => gameId === finished)]).toMatchObject([
    1,
    { verdict: 'FAILED' },
  ]);
});

test("a player's event that is not JSON is named, and every game is still judged", async () => {
  expect(await auditOf(edited("update events set data = '{oops' where position = 1"))).toMatchObject({
    code: 1,
    log: { problems: [expect.stringContaining(`Event 1 of player-${ada.id}`)] },
    totals: { games: 2, failed: 0 },
  });
});

test("verify --json prints the API's audit", async () => {
  const { stdout } = await rollbook(['verify', '-', '--json'], { input: JSON.stringify(record) });
  expect(JSON.parse(stdout)).toEqual(served);
});

test('loaded dice fail the chi-square test', async () => {
  const sixes = JSON.stringify([0, 1, 2, 3, 4, 5].map((id) => ({ id, face: '6' })));
  const data = edited(
    `update events set type = 'DiceRolled', data = '{"dice":${sixes}}' where stream = 'game-${finished}' and version > 1`,
  );
  expect((await auditOf(data)).dice[0]).toMatchObject({
    verdict: 'FAILED',
    chiSquare: 5 * 6 * (record.events.length - 1),
  });
});

test('a game from a later release, or a folder with no store, gives no verdict', async () => {
  const data = edited('');
  forge({ data }, unfinished, ([created]) => (created.data.rulesVersion = 99));
  expect(await auditOf(data)).toMatchObject({ code: 2, verdict: 'INCOMPLETE', totals: { tooNew: 1 } });
  expect(await rollbook(['audit', '--data', copies])).toMatchObject({ code: 2, stdout: '' });
});

test('audit and replay do not pass a game whose bots were not checked', async () => {
  const data = edited('');
  forge(
    { data },
    finished,
    (events) => events.forEach(({ data }) => data.strategy && (data.strategy = 'casual/0')),
    signerOf(readFileSync(join(data, 'secret'), 'utf8').trim()),
  );
  const [store, story] = await Promise.all([
    rollbook(['audit', '--data', data]),
    rollbook(['replay', finished, '--data', data]),
  ]);
  expect(store.stdout.match(/^.*bots not checked$/gm)).toEqual([expect.stringContaining(finished)]);
  expect(store).toMatchObject({ code: 2, stdout: expect.stringMatching(/^INCOMPLETE: /m) });
  expect(story.stdout).toMatch(/Audit: INCOMPLETE, bots not checked\n$/);
});

test('a store passes while the server writes to it', async () => {
  await server.resume();
  await ada.begin();
  let auditing = true;
  const playing = (async () => {
    while (auditing) await playToEnd(await ada.begin({ seats: [LOCAL, BOT] }), [ada]);
  })();
  // In another process, so that the two really run at once.
  const { code, stdout, stderr } = await rollbookProcess(['audit', '--data', server.data, '--json']);
  auditing = false;
  await playing;
  const report = { code, stderr, ...JSON.parse(stdout) };
  expect(report).toMatchObject({ code: 0, stderr: '', readModels: everyProjection({ agrees: true }) });
  expect(report.totals.games).toBeGreaterThan(2);
});
