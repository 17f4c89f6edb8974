import { expect, test } from '@jest/globals';
import { audit } from '@rollbook/record';
import Papa from 'papaparse';
import { newClub } from '../support/club.js';
import { correctResult, pastGame, recordResult } from '../support/past.js';
import { idsOf, storedBytes, testOnSqlite, useServer } from './setup.js';

const suite = useServer();
const RESULT = 'id stated finishedAt result { winner playedAt seats { place credited } }';

async function clubOf(...names: string[]) {
  const club = await newClub(suite.ada, names);
  const record = (playedAt: string, totals: Record<string, number>, more = {}, by = suite.ada) =>
    recordResult(by, { clubId: club.clubId, ...pastGame(playedAt, totals), ...more }, RESULT);
  return { ...club, record };
}

test('a stated result counts on its own date, in its club alone, and is no best turn', async () => {
  const { ada, visitor } = suite;
  const club = await clubOf('Ada', 'Ben');
  const played = await club.play(['Ada', 'Ben'], 100, 4000);
  const own = `{ games(playerId: "${ada.id}") { nodes { id } } player(id: "${ada.id}") { stats { games } } }`;
  const before = await ada.request(own);
  const scores = [
    { memberId: club.member('Ada').id, score: 10_050 },
    { memberId: club.member('Ben').id, score: -500 },
    { guest: 'Gus', score: 0 },
  ];
  const game = await club.record('2024-03-01', {}, { scores });
  const playedAt = '2024-03-01T12:00:00.000Z';
  expect(game).toMatchObject({ stated: true, finishedAt: playedAt, result: { winner: 0, playedAt } });
  expect(game.result.seats.map(({ place }) => place)).toEqual([1, 3, 2]);
  expect(await club.standings()).toEqual(['Ada 2 1 10150', 'Ben 2 1 3500']);
  expect(await club.standings('(until: "2025-01-01")')).toEqual(['Ada 1 1 10050', 'Ben 1 0 -500']);
  expect(await club.standings('(since: "2025-01-01")')).toEqual(['Ben 1 1 4000', 'Ada 1 0 100']);
  const { games, history, csv } = await club.read(
    'games { nodes { id } } history { bestTurn { value } } csv(table: GAMES)',
  );
  expect([idsOf(games), history.bestTurn.value]).toEqual([[played, game.id], 4000]);
  expect(Papa.parse(csv, { header: true }).data.slice(1, 4)).toMatchObject([
    { Player: 'Ben', Total: '-500', 'Best turn': '', Guest: '0', Entered: 'stated' },
    { Player: 'Gus', Guest: '1', Entered: 'stated' },
    { Player: 'Ada', Entered: 'played' },
  ]);
  expect(await ada.request(own)).toEqual(before);
  expect(await visitor.game(game.id, 'listed rated reopenable analysis { steps { luck } }')).toMatchObject({
    listed: false,
    rated: false,
    reopenable: false,
  });
});

test('its record verifies, says what is stated, and fails once a total or the winner is changed', async () => {
  const club = await clubOf('Ann', 'Ben');
  const first = await club.record('2024-03-01', { Ann: 1, Ben: 2 });
  const { id } = await correctResult(suite.ada, {
    gameId: first.id,
    ...pastGame('2024-03-02', { Ann: 300, Ben: 200 }),
  });
  const record = await suite.visitor.record(id);
  expect(audit(record)).toMatchObject({ verdict: 'PASSED', stated: 2, signedBy: record.signature.publicKey });
  expect((await suite.visitor.game(id, 'replay { text }')).replay.slice(1).map(({ text }) => text)).toEqual([
    'This result corrects an earlier one, which no longer counts.',
    'The final totals of 2024-03-02 are given as Ann 300, Ben 200: stated, not checked.',
    'Ann wins with the stated total of 300.',
  ]);
  for (const change of [{ totals: [300, 250] }, { totals: [300] }, { winner: 1 }, { winner: 5 }]) {
    const forged = structuredClone(record);
    Object.assign(forged.events[2].data, change);
    expect(audit(forged).rules).toBe('FAILED');
  }
});

test('a tie is a win for nobody unless one is named, and the games of a date keep their order', async () => {
  const club = await clubOf('Ann', 'Ben');
  const tie = await club.record('2024-03-01', { Ann: 0, Ben: 0 });
  expect(tie.result).toMatchObject({ winner: null, seats: [{ place: 1 }, { place: 1 }] });
  const scores = [
    { name: 'ann', score: 500 },
    { guest: 'Ben', score: 500, won: true },
  ];
  const ids = [tie.id];
  while (ids.length < 5) ids.unshift((await club.record('2024-03-01', {}, { scores })).id);
  expect(await club.standings()).toEqual(['Ben 5 4 2000', 'Ann 5 0 2000']);
  expect(idsOf((await club.read('games { nodes { id } }')).games)).toEqual(ids);
});

test('bad input is refused by name, and only an organiser of an open club may enter a result', async () => {
  const names = Array.from({ length: 17 }, (_, index) => `M${index}`);
  const club = await clubOf(...names);
  const totals = (count: number) =>
    Object.fromEntries(names.slice(0, count).map((name, index) => [name, index]));
  const both = [0, 1].map((score) => ({ name: `M${score}`, score, won: true }));
  for (const [playedAt, people, more, message] of [
    ['2999-01-01', totals(2), {}, 'playedAt must not be in the future'],
    ['01/02/2024', totals(2), {}, 'playedAt must be an ISO 8601 date'],
    ['2024-01-01', totals(1), {}, 'scores must have 2 to 16 people'],
    ['2024-01-01', totals(17), {}, 'scores must have 2 to 16 people'],
    ['2024-01-01', { M0: 1, m0: 2 }, {}, 'scores[1].name is M0, who has a total'],
    ['2024-01-01', { M0: 1, Zed: 2 }, {}, "scores[1].name must be a member's name"],
    ['2024-01-01', { M0: 1, M1: 1_000_001 }, {}, 'scores[1].score must be from'],
    ['2024-01-01', {}, { scores: both }, 'scores[1].won must be true for one'],
  ] as const)
    await expect(club.record(playedAt, people, more)).rejects.toThrow(message);
  await expect(club.record('2024-01-01', totals(2), {}, suite.bob)).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  const today = new Date().toISOString().slice(0, 10);
  expect((await club.record(today, totals(16))).result.winner).toBe(15);
  await suite.ada.call('closeClub', { clubId: club.clubId });
  await expect(club.record(today, totals(2))).rejects.toThrow('closed');
});

test('a result is entered once, corrected once from each version, and can be struck out', async () => {
  const { ada, bob } = suite;
  const club = await clubOf('Ann', 'Ben', 'Cy');
  const enter = () => club.record('2024-03-01', { Ann: 900, Ben: 100 }, { commandId: 'once' });
  const first = await enter();
  expect(await enter()).toEqual(first);
  const change = { gameId: first.id, scores: pastGame('', { Ann: 900, Cy: 1000 }).scores };
  await expect(correctResult(bob, change)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  const second = await correctResult(ada, change, RESULT);
  expect(await correctResult(ada, change, RESULT)).toEqual(second);
  expect(second.finishedAt).toBe(first.finishedAt);
  await expect(correctResult(ada, { ...change, playedAt: '2023-01-01' })).rejects.toThrow(
    'corrected already',
  );
  expect(await ada.game(first.id, 'reopenedAs result { winner }')).toEqual({
    reopenedAs: second.id,
    result: null,
  });
  expect(await club.standings()).toEqual(['Cy 1 1 1000', 'Ann 1 0 900', 'Ben 0 0 0']);
  const { id } = await correctResult(ada, { ...change, gameId: second.id, playedAt: '2023-01-01' });
  expect(await club.standings('(until: "2024-01-01")')).toEqual(await club.standings());
  await expect(ada.call('reopenGame', { gameId: id })).rejects.toThrow('only its final totals');
  await ada.call('strikeOut', { gameId: id });
  expect(await club.standings()).toEqual(['Ann 0 0 0', 'Ben 0 0 0', 'Cy 0 0 0']);
  const gameId = await club.play(['Ann', 'Ben'], 4000);
  await expect(correctResult(ada, { ...change, gameId })).rejects.toThrow('Reopen it');
});

testOnSqlite("a member's erasure takes their name out of it, and it can still be corrected", async () => {
  const club = await clubOf('Ann', 'Zebedee');
  const { id: gameId } = await club.record('2024-03-01', { Ann: 1, Zebedee: 2 });
  const memberId = club.member('Zebedee').id;
  await suite.ada.call('eraseMember', { clubId: club.clubId, memberId });
  const scores = [
    { name: 'Ann', score: 3 },
    { memberId, score: 2 },
  ];
  const { position } = await correctResult(suite.ada, { gameId, scores }, 'position { seats { name } }');
  expect(position.seats).toEqual([{ name: 'Ann' }, { name: '(erased)' }]);
  expect(storedBytes(suite.server).includes('Zebedee')).toBe(false);
});
