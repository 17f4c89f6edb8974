import { expect, test } from '@jest/globals';
import Papa from 'papaparse';
import { Api } from '../support/api.js';
import { newClub } from '../support/club.js';
import { correctResult, importResults, pastGame, recordResult } from '../support/past.js';
import { idsOf, storedBytes, testOnSqlite, useServer } from './setup.js';

const suite = useServer();

async function clubOf(...names: string[]) {
  const club = await newClub(suite.ada, names);
  const { clubId } = club;
  return {
    ...club,
    bring: (games: object[], more = {}, by = suite.ada) => importResults(by, { clubId, games, ...more }),
    gameIds: async () => idsOf((await club.read('games { nodes { id } }')).games).reverse(),
    names: async () => (await club.read('members { name }')).members.map(({ name }) => name),
  };
}

const FILE = [
  pastGame('2024-03-01', { Ann: 900, Ben: 100 }),
  pastGame('2024-03-01', { Ann: 900, Ben: 100 }),
  pastGame('2024-03-01', { ben: 700, Cy: 700 }),
];
const STANDINGS = ['Ann 2 2 1800', 'Ben 3 0 900', 'Cy 1 0 700'];
const NOTHING_NEW = { importId: null, newGames: 0, newMembers: [] };

test('a dry run says what will be added, and a bad row stops it all', async () => {
  const club = await clubOf('Ann');
  const report = { newGames: 3, alreadyThere: 0, ties: 1, newMembers: ['Ben', 'Cy'] };
  expect(await club.bring(FILE, { dryRun: true })).toEqual({ ...report, importId: null });
  const bad = [...FILE, pastGame('2024-02-30', { Ann: 1, Di: 2 })];
  await expect(club.bring(bad)).rejects.toThrow('games[3].playedAt must be');
  await expect(club.bring(FILE, { dryRun: true }, suite.bob)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  expect(await club.standings()).toEqual(['Ann 0 0 0']);
  const first = await club.bring(FILE, { commandId: 'once' });
  expect(first).toMatchObject(report);
  expect(await club.bring(FILE, { commandId: 'once' })).toEqual(first);
  expect(await club.standings()).toEqual(STANDINGS);
  const { games } = await club.read('games { nodes { stated result { winner } } }');
  expect(games.nodes).toEqual([null, 0, 0].map((winner) => ({ stated: true, result: { winner } })));
});

test.each([
  ['total', { ben: 700, Cy: 750 }],
  ['name', { ben: 700, Cyd: 700 }],
])('a row with one %s mended is not a second game, unless the organiser says so', async (_, totals) => {
  const club = await clubOf('Ann');
  await club.bring(FILE);
  const mended = pastGame('2024-03-01', totals);
  const bring = (games: object[], dryRun = false) =>
    importResults(
      suite.ada,
      { clubId: club.clubId, games, dryRun },
      'newIndexes lookalikes { index gameId }',
    );
  const lookalikes = [{ index: 1, gameId: (await club.gameIds())[2] }];
  expect(await bring([FILE[0]!, mended])).toMatchObject({ ...NOTHING_NEW, alreadyThere: 1, lookalikes });
  expect(await club.standings()).toEqual(STANDINGS);
  // Beside the row that it resembles, it can only be another game.
  expect(await bring([...FILE, mended], true)).toMatchObject({ newIndexes: [3], lookalikes: [] });
  expect(await bring([{ ...mended, another: true }])).toMatchObject({ newGames: 1, lookalikes: [] });
});

test('nothing is added twice, whatever has been corrected, struck out, renamed or erased since', async () => {
  const { ada } = suite;
  const club = await clubOf('Ann', 'Ben', 'Cy');
  const { clubId } = club;
  const reports = await Promise.all([club.bring(FILE), club.bring(FILE)]);
  expect(reports.map(({ newGames }) => newGames).sort()).toEqual([0, 3]);
  const [first, second] = await club.gameIds();
  await correctResult(ada, { gameId: first, ...pastGame('2024-04-01', { Ann: 5, Cy: 6 }) });
  await ada.call('strikeOut', { gameId: second });
  await ada.call('renameMember', { clubId, memberId: club.member('Ann').id, name: 'Ann Smith' });
  await ada.call('eraseMember', { clubId, memberId: club.member('Cy').id });
  expect(await club.bring(FILE.toReversed())).toMatchObject({ ...NOTHING_NEW, alreadyThere: 3 });

  const byHand = pastGame('2024-05-01', { 'Ann Smith': 1, Ben: 0 });
  await recordResult(ada, { clubId, ...byHand });
  const longer = [...FILE, FILE[0]!, byHand, pastGame('2024-05-01', { Ann: 0, Ben: 1 })];
  expect(await club.bring(longer)).toMatchObject({ newGames: 2, alreadyThere: 4, newMembers: [] });
  expect(await club.bring(longer)).toMatchObject(NOTHING_NEW);
});

test('an import is taken back whole, with its corrections and its members, and can be made again', async () => {
  const { ada, bob } = suite;
  const club = await clubOf('Ann');
  const { clubId } = club;
  const { importId } = await club.bring(FILE);
  const [gameId] = await club.gameIds();
  const { id } = await correctResult(ada, { gameId, ...pastGame('2024-04-01', { Ann: 5, Cy: 6 }) });
  await recordResult(ada, { clubId, ...pastGame('2024-06-01', { Ann: 1, Ben: 2 }) });
  expect((await club.read('imports { id games }')).imports).toEqual([{ id: importId, games: 3 }]);
  await expect(bob.call('takeBackImport', { clubId, importId })).rejects.toMatchObject({ code: 'FORBIDDEN' });
  for (let time = 0; time < 2; time++)
    expect(
      await ada.call('takeBackImport', { clubId, importId }, 'imports { id } uncountedGames { id }'),
    ).toEqual({ imports: [], uncountedGames: [] });
  expect([await club.standings(), await club.names()]).toEqual([
    ['Ben 1 1 2', 'Ann 1 0 1'],
    ['Ann', 'Ben'],
  ]);
  await expect(ada.call('restoreResult', { gameId: id })).rejects.toThrow('taken back');
  await expect(correctResult(ada, { gameId: id, ...FILE[0] })).rejects.toThrow('taken back');
  expect(await club.bring(FILE)).toMatchObject({ newGames: 3, newMembers: ['Cy'] });
  expect(await club.standings('(until: "2024-05-01")')).toEqual(STANDINGS);
  expect(await club.names()).toEqual(['Ann', 'Ben', 'Cy']);
});

test('the Games CSV gives a new club the same standings, and its own club nothing', async () => {
  const { ada } = suite;
  const [old, fresh] = [await clubOf('Ann', 'Ben', 'Cy'), await clubOf()];
  await old.bring(FILE);
  const reopened = await old.play(['Ann', 'Ben'], 4000);
  const left = await old.play(['Ann', 'Ben', 'Cy'], 3000, 100, 50);
  await ada.addSeat(left, { name: 'Gus' });
  await ada.move('resign', left, { seat: 0 });
  await ada.score(left, 100, 50, 150);
  await ada.move('endGame', left);
  const rows = Papa.parse<Record<string, string>>((await old.read('csv(table: GAMES)')).csv, {
    header: true,
    skipEmptyLines: true,
  }).data;
  const games = [...new Set(rows.map((row) => row['Game id']))].map((gameId) => {
    const seats = rows.filter((row) => row['Game id'] === gameId);
    const scores = seats.map(({ Player, Guest, Total, Won }) => ({
      [Guest === '1' ? 'guest' : 'name']: Player,
      score: Number(Total),
      won: Won === '1',
    }));
    return { gameId, playedAt: `${seats[0]!['Finished (UTC)']!.replace(' ', 'T')}Z`, scores };
  });
  expect(await fresh.bring(games)).toMatchObject({ newGames: 5, newMembers: ['Ann', 'Ben', 'Cy'] });
  expect(await fresh.standings()).toEqual(await old.standings());
  await ada.call('reopenGame', { gameId: reopened });
  await ada.call('strikeOut', { gameId: left });
  for (const club of [old, fresh]) expect(await club.bring(games)).toMatchObject(NOTHING_NEW);
});

testOnSqlite("a club's erasure takes its guests' names out of an import", async () => {
  const club = await clubOf('Ann');
  await club.bring([
    {
      playedAt: '2024-03-01',
      scores: [
        { name: 'Quentin', score: 1 },
        { guest: 'Xerxes', score: 2 },
      ],
    },
  ]);
  for (const mutation of ['closeClub', 'eraseClub']) await suite.ada.call(mutation, { clubId: club.clubId });
  expect(storedBytes(suite.server).toString('latin1')).not.toMatch(/Quentin|Xerxes/);
});

test('only a player may send a long request, only for an import, and only with its length', async () => {
  const { ada, server } = suite;
  const club = await clubOf();
  const games = Array(2000).fill(FILE[0]);
  expect(await club.bring(games, { dryRun: true })).toMatchObject({ newGames: 2000 });
  const tooLong = 'Over the limit of 100,000 bytes';
  await expect(club.bring(games, {}, new Api(server))).rejects.toThrow(tooLong);
  await expect(ada.request('{ __typename }', { games })).rejects.toThrow(tooLong);
  await expect(ada.request('mutation { createClub(name: "A") { id } }', { games })).rejects.toThrow(tooLong);
  const inChunks = (variables: object) =>
    fetch(`${server.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${ada.token}` },
      body: new Blob([JSON.stringify({ query: '{ __typename }', variables })]).stream(),
      duplex: 'half',
    });
  expect([(await inChunks({})).status, (await inChunks({ games })).status]).toEqual([200, 413]);
  await expect(club.bring(Array(50_000).fill(FILE[0]))).rejects.toThrow('4,000,000 bytes');
  await expect(club.bring(Array(20_001).fill(FILE[0]))).rejects.toThrow('20,000 games');
});
