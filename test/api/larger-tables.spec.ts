import { expect, test } from '@jest/globals';
import { audit } from '@rollbook/record';
import { until } from '../nodes/two-nodes.js';
import { Api } from '../support/api.js';
import { NO_RATE_LIMITS } from '../support/server.js';
import { TestTournament } from '../support/tournament.js';
import { useServer } from './setup.js';

// It scores whole nights in seconds.
const suite = useServer(NO_RATE_LIMITS);
const TABLES = 'pairings { round table players { id name } }';

/** A club's rotation at tables of four, started. The club has two more members. */
async function night(count: number, input = {}) {
  const { ada } = suite;
  const { id: clubId } = await ada.call('createClub', { name: 'Fridays' });
  const names = Array.from({ length: count + 2 }, (_, index) => `Member ${index + 1}`);
  const { members } = await ada.call('addMembers', { clubId, names }, 'members { id }');
  const memberIds = members.slice(0, count).map(({ id }) => id);
  const cup = await TestTournament.create(ada, {
    format: 'ROTATION',
    tableSize: 4,
    clubId,
    memberIds,
    ...input,
  });
  await cup.start();
  return { cup, id: cup.id, clubId, spare: members.slice(count).map(({ id }) => id) };
}

const idsAt = ({ players }) => players.map(({ id }) => id);
const sizes = ({ pairings }, round = 1) =>
  pairings.flatMap((each) => (each.round === round ? each.players.length : []));
const statusOf = async (gameId: string) => (await suite.ada.game(gameId)).position.status;
const findingsIn = async (gameId: string) => audit(await suite.ada.record(gameId)).findings;

test('24 at tables of four meet nobody twice in three rounds, and nobody starts twice', async () => {
  const { cup } = await night(24);
  const { pairings } = await cup.playOut(({ gameId }) => suite.ada.score(gameId, 100, 4000));
  expect(pairings.map(({ players }) => players.length)).toEqual(Array(18).fill(4));
  const meetings = pairings
    .map(idsAt)
    .flatMap((ids) => ids.flatMap((a) => ids.flatMap((b) => (a < b ? a + b : []))));
  expect(new Set(meetings).size).toBe(18 * 6);
  expect(new Set(pairings.map(({ players }) => players[0].id)).size).toBe(18);
  const { standings, ...rest } = await cup.read('tableSize rankBy roundCount standings { wins merit }');
  expect(rest).toEqual({ tableSize: 4, rankBy: 'WINS', roundCount: 3 });
  expect(standings.map(({ merit }) => merit)).toEqual(standings.map(({ wins }) => wins));
});

test.each([
  [{ format: 'ROUND_ROBIN', tableSize: 4 }, 'choose the format ROTATION'],
  [{ format: 'ROTATION', tableSize: 9 }, 'tableSize'],
  [{ format: 'ROTATION', tableSize: 1 }, 'tableSize'],
  [{ format: 'KNOCKOUT', rankBy: 'POINTS' }, 'must be WINS in a knockout'],
])('%j is refused', (input, message) =>
  expect(TestTournament.create(suite.ada, input)).rejects.toThrow(message),
);

test('a swap is made once, drops the old games, and is too late after a turn', async () => {
  const { ada, bob } = suite;
  const { cup, id, clubId } = await night(12);
  const [one, two, three] = await cup.games(1, 3);
  const swap = { id, round: 1, first: one.players[1].id, second: two.players[2].id, commandId: 'swap' };
  await expect(bob.call('swapEntrants', swap)).rejects.toThrow("Only the club's organisers");
  const { pairings } = await ada.call('swapEntrants', swap, TABLES);
  expect(pairings.map(idsAt)).toEqual([
    idsAt(one).with(1, swap.second),
    idsAt(two).with(2, swap.first),
    idsAt(three),
  ]);
  const now = await cup.games(1, 3);
  expect(now[2].gameId).toBe(three.gameId);
  expect(await ada.game(one.gameId, 'calledOff reopenable result { winner }')).toEqual({
    calledOff: true,
    reopenable: false,
    result: null,
  });
  const { games } = await ada.request(`{ games(clubId: "${clubId}") { nodes { id } } }`);
  expect(games.nodes.map((game) => game.id).sort()).toEqual(now.map(({ gameId }) => gameId).sort());
  await ada.score(now[1].gameId, 100);
  await suite.server.restart();
  expect(await ada.call('swapEntrants', swap, TABLES)).toEqual({ pairings });
  await expect(ada.call('swapEntrants', { ...swap, commandId: 'back' })).rejects.toThrow('has begun');
  expect(await cup.games(1, 3)).toEqual(now);
});

test('a swap that races a turn either happens whole or leaves everyone a game', async () => {
  const { cup, id } = await night(8);
  const [one, two] = await cup.games(1, 2);
  const [swap] = await Promise.allSettled([
    suite.ada.call('swapEntrants', { id, round: 1, first: one.players[0].id, second: two.players[0].id }),
    suite.ada.move('scoreTurn', two.gameId, { points: 100 }),
  ]);
  const now = await cup.games(1, 2);
  expect(now[0].players[0]).toEqual((swap.status === 'fulfilled' ? two : one).players[0]);
  expect(await Promise.all(now.map(({ gameId }) => statusOf(gameId)))).toEqual(['PLAYING', 'PLAYING']);
});

test('a round with no turn is seated again for those who come and go, even the last', async () => {
  const { ada } = suite;
  const { cup, id, spare } = await night(8, { rounds: 2 });
  for (const { gameId } of await cup.games(1, 2)) await ada.score(gameId, 4000);
  await cup.games(2, 2);
  expect(sizes(await ada.call('joinTournament', { id, memberId: spare[0] }, TABLES), 2)).toEqual([3, 3, 3]);
  const entrantId = (await cup.games(2, 3))[0].players[0].id;
  const left = await ada.call('leaveTournament', { id, entrantId }, TABLES);
  expect(sizes(left, 2)).toEqual([4, 4]);
  expect(left.pairings.slice(2).flatMap(idsAt)).not.toContain(entrantId);
  await ada.score((await cup.games(2, 2))[0].gameId, 100);
  await expect(ada.call('joinTournament', { id, memberId: spare[1] })).rejects.toThrow('last round');
  expect((await cup.playOut(({ gameId }) => ada.score(gameId, 4000))).status).toBe('FINISHED');
});

test('three play on when the fourth is withdrawn, and a slip gives the seat back', async () => {
  const { ada } = suite;
  const { cup, id } = await night(4);
  const [{ gameId, players }] = await cup.games(1, 1);
  const outs = async () =>
    (await ada.game(gameId, 'position { seats { out } }')).position.seats.map(({ out }) => out);
  await ada.score(gameId, 100);
  await ada.call('leaveTournament', { id, entrantId: players[2].id });
  await until(async () => (await outs())[2]);
  expect(await statusOf(gameId)).toBe('PLAYING');
  await expect(ada.move('returnSeat', gameId, { seat: 2 })).rejects.toThrow('has withdrawn');
  await ada.call('joinTournament', { id, memberId: players[2].id });
  expect(await outs()).toEqual([false, false, false, false]);
  await ada.score(gameId, 100, 4000);
  await cup.games(2, 1);
  expect((await cup.read()).pairings[0].winner).toBe(2);
});

test('time ends each game after equal turns, can be taken back, and never reaches the next round', async () => {
  const { ada } = suite;
  const { cup, id } = await night(6, { tableSize: 3 });
  const [begun, idle] = (await cup.games(1, 2)).map(({ gameId }) => gameId);
  const call = async (more = {}) =>
    (await ada.call('callTime', { id, round: 1, ...more }, 'timeCalled')).timeCalled;
  await ada.score(begun, 100, 200);
  await expect(suite.bob.call('callTime', { id, round: 1 })).rejects.toThrow("Only the club's organisers");
  await expect(call({ round: 2 })).rejects.toThrow('Round 2 has not been paired');
  expect([await call(), await call(), await call({ called: false })]).toEqual([true, true, false]);
  await ada.score(begun, 300, 500);
  await call();
  await ada.score(begun, 100, 100);
  await ada.score(idle, 100, 100);
  expect([await statusOf(begun), await statusOf(idle)]).toEqual(['FINISHED', 'PLAYING']);
  await ada.score(idle, 150);
  const [next] = await cup.games(2, 2);
  expect((await cup.read()).pairings.slice(0, 2).map(({ winner }) => winner)).toEqual([0, 2]);
  expect(await call()).toBe(false);
  await ada.score(next.gameId, 100, 100, 100);
  expect(await statusOf(next.gameId)).toBe('PLAYING');
  expect(await findingsIn(begun)).toEqual([]);
  // A game that a slip has ended is reopened, and goes on.
  await call({ called: false });
  const again = (await ada.call('reopenGame', { gameId: idle })).id;
  await until(async () => (await ada.record(again)).events.at(-1).type === 'TimeCallLifted');
  await ada.score(again, 150);
  expect(await statusOf(again)).toBe('PLAYING');
});

test('a public, rated knockout takes tables of three, a swap and a call of time', async () => {
  const { ada } = suite;
  const players = await Promise.all(
    ['Ann', 'Ben', 'Cy', 'Di', 'Eve'].map((name) => Api.signUp(suite.server, name)),
  );
  const cup = await TestTournament.create(ada, { format: 'KNOCKOUT', tableSize: 3, rated: true }, players);
  await cup.start();
  const [one, two] = await cup.games(1, 2);
  await ada.call('swapEntrants', {
    id: cup.id,
    round: 1,
    first: one.players[0].id,
    second: two.players[0].id,
  });
  expect(await ada.game(one.gameId, 'calledOff result { winner }')).toEqual({
    calledOff: true,
    result: null,
  });
  expect(await findingsIn(one.gameId)).toEqual([]);
  await ada.call('callTime', { id: cup.id, round: 1 });
  const finished = await cup.playOut(async (pairing) => {
    for (const { id } of pairing.players.slice(1))
      await players.find((each) => each.id === id)!.move('resign', pairing.gameId);
  });
  expect([sizes(finished), sizes(finished, 2)]).toEqual([[3, 2], [2]]);
  expect(await cup.champions()).toEqual([finished.pairings[2].players[0].name]);
  const { gameId } = finished.pairings[0];
  expect((await ada.record(gameId)).events.map(({ type }) => type)).toContain('TimeCalled');
  expect(await findingsIn(gameId)).toEqual([]);
});
