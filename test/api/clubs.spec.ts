import { expect, test } from '@jest/globals';
import Papa from 'papaparse';
import { BOT, named, playToEnd } from '../support/api.js';
import { newClub } from '../support/club.js';
import { recordResult } from '../support/past.js';
import { rollbook } from '../support/server.js';
import { idsOf, testOnSqlite, useServer } from './setup.js';

const suite = useServer();
const [FORBIDDEN, BAD, CONFLICT] = ['FORBIDDEN', 'BAD_USER_INPUT', 'CONFLICT'].map((code) => ({ code }));

const clubOf = (...names: string[]) => newClub(suite.ada, names);

test('each seat is credited to its member, over any span, and a reopened game is taken out', async () => {
  const { ada } = suite;
  const club = await clubOf('Ann', 'Ben', 'Cy', 'Di');
  const first = await club.play(['Ann', 'Ben'], 100, 4000);
  const second = await club.play(['Ben', 'Ann'], 300);
  await ada.addSeat(second, { memberId: club.member('Cy').id });
  await ada.addSeat(second, { name: 'Guest' });
  expect(idsOf({ nodes: (await club.read('unfinishedGames { id }')).unfinishedGames })).toEqual([second]);
  await ada.score(second, 50, 4050);
  const third = await club.play(['Ann', 'Ben'], 0, 4200);
  expect(await club.standings()).toEqual(['Ben 3 2 8500', 'Cy 1 1 4050', 'Ann 3 0 150', 'Di 0 0 0']);
  const { finishedAt } = await ada.game(second, 'finishedAt');
  expect((await club.standings(`(since: "${finishedAt}")`)).slice(0, 3)).toEqual([
    'Ben 2 1 4500',
    'Cy 1 1 4050',
    'Ann 2 0 50',
  ]);
  expect((await club.standings(`(until: "${finishedAt}")`)).slice(0, 2)).toEqual([
    'Ben 1 1 4000',
    'Ann 1 0 100',
  ]);

  const { id: again } = await ada.call('reopenGame', { gameId: first });
  expect(await club.standings()).toEqual(['Ben 2 1 4500', 'Cy 1 1 4050', 'Ann 2 0 50', 'Di 0 0 0']);
  await ada.score(again, 400, 4000);
  expect(await club.standings()).toEqual(['Ben 3 1 4900', 'Ann 3 1 4150', 'Cy 1 1 4050', 'Di 0 0 0']);
  const { games } = await club.read('games(first: 2) { nodes { id } endCursor hasNextPage }');
  const older = await club.read(`games(after: "${games.endCursor}") { nodes { id } }`);
  expect([idsOf(games), games.hasNextPage, idsOf(older.games)]).toEqual([[third, second], true, [again]]);
  for (const span of [
    '(since: "last week")',
    '(since: "2026-02-30")',
    '(since: "2026-02-01", until: "2026-01-01")',
  ])
    await expect(club.standings(span)).rejects.toMatchObject(BAD);
});

test('records, head-to-head and the chart', async () => {
  const club = await clubOf('Ann', 'Ben', 'Cy');
  const best = await club.play(['Ann', 'Ben'], 0, 0, 4500);
  await club.play(['Ben', 'Cy'], 0, 0, 4000);
  const streak = await club.play(['Ann', 'Ben', 'Cy'], 0, 0, 0, 4500);
  await club.play(['Ben', 'Ann'], 0, 0, 4000);
  const { history } = await club.read(`history {
    bestTurn { member { name } value gameId } longestStreak { member { name } value gameId }
    headToHead(memberId: "${club.member('Ann').id}") { opponent { name } games wins losses }
    progress { member { name } wins } }`);
  expect(history).toEqual({
    bestTurn: { member: { name: 'Ann' }, value: 4500, gameId: best },
    longestStreak: { member: { name: 'Ann' }, value: 2, gameId: streak },
    headToHead: [
      { opponent: { name: 'Ben' }, games: 3, wins: 2, losses: 1 },
      { opponent: { name: 'Cy' }, games: 1, wins: 1, losses: 0 },
    ],
    progress: [
      ['Ann', [1, 1, 2, 2]],
      ['Ben', [0, 1, 1, 2]],
      ['Cy', [0, 0, 0, 0]],
    ].map(([name, wins]) => ({ member: { name }, wins })),
  });
});

test('head-to-head keeps to its span and its club', async () => {
  const [club, other] = [await clubOf('Ann', 'Ben'), await clubOf('Cy')];
  const [ann, ben] = [club.member('Ann').id, club.member('Ben').id];
  for (const [playedAt, score] of [
    ['2024-01-01', 9],
    ['2024-02-01', 1],
    ['2024-03-01', 9],
  ] as const) {
    const scores = [
      { memberId: ann, score },
      { memberId: ben, score: 5 },
    ];
    await recordResult(suite.ada, { clubId: club.clubId, playedAt: `${playedAt}T00:00:00Z`, scores });
  }
  const meetings = async (of: typeof club, span: string) =>
    (await of.read(`history${span} { headToHead(memberId: "${ann}") { games wins losses } }`)).history
      .headToHead;
  expect(await meetings(club, '')).toEqual([{ games: 3, wins: 2, losses: 1 }]);
  expect(await meetings(club, '(since: "2024-02-01T00:00:00Z", until: "2024-03-01T00:00:00Z")')).toEqual([
    { games: 1, wins: 0, losses: 1 },
  ]);
  expect(await meetings(other, '')).toEqual([]);
});

test('downloads keep a formula as text, a number as a number, and both values of a correction', async () => {
  const { ada } = suite;
  const club = await clubOf('=1+1', 'Zoë "Z", Jr');
  const id = await ada.begin({
    dice: 'TABLE',
    clubId: club.clubId,
    seats: club.seats('=1+1', 'Zoë "Z", Jr'),
  });
  await ada.score(id, 0, 50, 0, 50, 0);
  await ada.move('correctTurn', id, { turn: 2, points: 500 });
  await ada.move('endGame', id);
  const { standings, games, turns } = await club.read(
    'standings: csv(table: STANDINGS) games: csv(table: GAMES) turns: csv(table: TURNS)',
  );
  expect(standings).toBe(
    `\ufeffMember,Games,Wins,Points\r\n"Zoë ""Z"", Jr",1,1,550\r\n"'=1+1",1,0,-1000\r\n`,
  );
  const rowsOf = (text: string) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;
  expect(rowsOf(games)).toMatchObject([
    { 'Game id': id, Player: "'=1+1", Total: '-1000', Won: '0', Busts: '3' },
    { Won: '1', 'Best turn': '500' },
  ]);
  expect(rowsOf(turns)).toMatchObject([
    {},
    { Points: '500', 'Corrected from': '50', Entered: 'stated' },
    {},
    {},
    { Round: '3', Penalty: '1000' },
  ]);
});

test('a game with server dice counts too, and nothing public gives the club away', async () => {
  const { ada, bob } = suite;
  const club = await clubOf('Ann');
  const id = await ada.begin({
    houseRules: { target: 300 },
    clubId: club.clubId,
    seats: [...club.seats('Ann'), BOT],
    commandId: 'same',
  });
  await playToEnd(id, [ada]);
  expect(await club.standings()).toEqual([expect.stringMatching(/^Ann 1 /)]);
  expect((await club.read('csv(table: TURNS)')).csv).toContain('thrown');
  expect(JSON.stringify(await bob.game(id, 'record club { id } memberIds'))).not.toContain(club.clubId);
  expect(await ada.game(id, 'club { id }')).toEqual({ club: { id: club.clubId } });
  expect((await ada.call('createClub', { name: 'Fridays', commandId: 'same' })).id).not.toBe(id);
});

test('only organisers change a club; a member is claimed once, and can be made an organiser', async () => {
  const { ada, bob } = suite;
  const club = await clubOf('Ann', 'Ben');
  const { clubId } = club;
  const { id: memberId, claimCode: code } = club.member('Ben');
  expect(await club.read('members { claimCode }', bob)).toEqual({
    members: Array(2).fill({ claimCode: null }),
  });
  const changes = [
    () => bob.call('addMember', { clubId, name: 'Eve' }),
    () => bob.call('setClubRules', { clubId, preset: 'zilch' }),
    () => bob.call('addSeason', { clubId, name: 'Spring', since: '2026-03-01' }),
    () => bob.create({ dice: 'TABLE', clubId, seats: club.seats('Ann') }),
  ];
  await expect(bob.call('claimMember', { clubId, code: memberId })).rejects.toMatchObject(BAD);
  expect(await bob.call('claimMember', { clubId, code }, 'name playerId')).toEqual({
    name: 'Ben',
    playerId: bob.id,
  });
  await expect(ada.call('claimMember', { clubId, code })).rejects.toMatchObject(CONFLICT);
  expect(await bob.request('{ myClubs { id } }')).toEqual({ myClubs: [{ id: clubId }] });
  for (const change of changes) await expect(change()).rejects.toMatchObject(FORBIDDEN);
  await expect(ada.call('removeOrganiser', { clubId, playerId: ada.id })).rejects.toMatchObject(CONFLICT);
  await ada.call('addOrganiser', { clubId, playerId: bob.id });
  for (const change of changes) await change();
  expect(await club.read('preset seasons { name since until } organisers { name }')).toEqual({
    preset: 'zilch',
    seasons: [{ name: 'Spring', since: '2026-03-01T00:00:00.000Z', until: null }],
    organisers: [{ name: 'Ada' }, { name: 'Bob' }],
  });
  await ada.call('removeOrganiser', { clubId, playerId: bob.id });
  await ada.call('addOrganiser', { clubId, playerId: bob.id });
  await ada.call('releaseMember', { clubId, memberId });
  await expect(bob.call('claimMember', { clubId, code })).rejects.toMatchObject(BAD);
  expect(await bob.request('{ myClubs { id } }')).toEqual({ myClubs: [] });
});

test('members are added once, are seated once, and keep their results when they are removed', async () => {
  const { ada } = suite;
  const [club, other] = [await clubOf('Ann', 'ann', 'Ben'), await clubOf('Zed')];
  const { clubId } = club;
  const add = (name: string, commandId: string) => ada.call('addMember', { clubId, name, commandId });
  expect(await add('Cy', 'one')).toEqual(await add('Cy', 'one'));
  await expect(add('CY', 'two')).rejects.toMatchObject(CONFLICT);
  for (const input of [
    { clubId, seats: club.seats('Ann', 'Ann') },
    { clubId, seats: other.seats('Zed') },
    { seats: club.seats('Ann') },
  ])
    await expect(ada.create({ dice: 'TABLE', ...input })).rejects.toMatchObject(BAD);
  await expect(ada.create({ clubId: '0'.repeat(32), seats: named('A') })).rejects.toMatchObject({
    code: 'NOT_FOUND',
  });
  await club.play(['Ann', 'Ben'], 0, 0, 4000);
  await ada.call('removeMember', { clubId, memberId: club.member('Ann').id });
  await ada.call('renameMember', { clubId, memberId: club.member('Ben').id, name: 'Benny' });
  expect(await club.standings()).toEqual(['Ann 1 1 4000', 'Benny 1 0 0', 'Cy 0 0 0']);
  await expect(club.play(['Ann'], 50)).rejects.toMatchObject(BAD);
  expect((await add('Ann', 'three')).id).toBe(club.member('Ann').id);
});

testOnSqlite('a rebuild gives the same standings, and the audit finds that the log agrees', async () => {
  const club = await clubOf('Ann', 'Ben');
  const wrong = await club.play(['Ann', 'Ben'], 4000);
  await club.play(['Ben', 'Ann'], 0, 0, 4000);
  await suite.ada.score((await suite.ada.call('reopenGame', { gameId: wrong })).id, 400, 4000);
  expect(await club.standings()).toEqual(['Ben 2 2 8000', 'Ann 2 0 400']);
  expect((await rollbook(['audit', '--data', suite.server.data])).code).toBe(0);
  expect((await rollbook(['rebuild', '--data', suite.server.data])).code).toBe(0);
  expect(await club.standings()).toEqual(['Ben 2 2 8000', 'Ann 2 0 400']);
  const { stdout } = await rollbook(['export', wrong, '--data', suite.server.data]);
  expect(JSON.parse(stdout)).toEqual(await suite.ada.record(wrong));
});

test('a game that is stopped before anyone has scored counts for nobody', async () => {
  const club = await clubOf('Ann', 'Ben');
  await suite.ada.move('endGame', await club.play(['Ann', 'Ben'], 0));
  await suite.ada.move(
    'endGame',
    await suite.ada.begin({ dice: 'TABLE', clubId: club.clubId, seats: club.seats('Ann', 'Ben') }),
  );
  expect(await club.standings()).toEqual(['Ann 0 0 0', 'Ben 0 0 0']);
});

test("a scorekeeper's rematch is the club's too, with the people who finished the game", async () => {
  const { ada } = suite;
  const club = await clubOf('Ann', 'Ben', 'Cy');
  const gameId = await club.play(['Ann', 'Ben'], 100);
  await ada.addSeat(gameId, { memberId: club.member('Cy').id });
  await ada.addSeat(gameId, { name: 'Gest' });
  await ada.call('renameSeat', { gameId, seat: 3, name: 'Guest of Ann' });
  await ada.score(gameId, 4000);
  const next = await ada.call('rematch', { gameId }, 'id club { id } memberIds position { seats { name } }');
  expect(next).toMatchObject({
    club: { id: club.clubId },
    memberIds: [...['Ann', 'Ben', 'Cy'].map((name) => club.member(name).id), null],
    position: { seats: ['Ann', 'Ben', 'Cy', 'Guest of Ann'].map((name) => ({ name })) },
  });
  await ada.lobby('startGame', next.id);
  await ada.score(next.id, 0, 0, 0, 0, 4000);
  expect(await club.standings()).toEqual(['Ann 2 1 4100', 'Ben 2 1 4000', 'Cy 1 0 0']);

  await ada.call('removeMember', { clubId: club.clubId, memberId: club.member('Cy').id });
  expect(await ada.call('rematch', { gameId: next.id }, 'memberIds')).toEqual({
    memberIds: [club.member('Ann').id, club.member('Ben').id, null],
  });
});
