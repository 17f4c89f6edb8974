import { beforeAll, expect, test } from '@jest/globals';
import { until } from '../nodes/two-nodes.js';
import { Api } from '../support/api.js';
import { readInboxes } from '../support/inbox.js';
import { laterResigns, TestTournament, winsIn } from '../support/tournament.js';
import { useServerProcess } from './setup.js';

const suite = useServerProcess();
let four: Api[];
beforeAll(async () => {
  four = [suite.ada, suite.bob, await Api.signUp(suite.server, 'Cy'), await Api.signUp(suite.server, 'Di')];
});

test('a round robin runs by itself through kills, and makes each game once', async () => {
  const cup = await TestTournament.create(suite.ada, { rated: true }, four);
  await cup.start();
  let games = 0;
  const end = await cup.playOut(async (pairing) => {
    await laterResigns(four)(pairing);
    // As the first round ends, so that the second is being paired or made.
    if (++games !== 2) return;
    await suite.server.kill('SIGKILL');
    await suite.server.resumeInProcess();
  });
  expect(winsIn(end)).toEqual([
    ['Ada', 3],
    ['Bob', 2],
    ['Cy', 1],
    ['Di', 0],
  ]);
  const { games: all } = await suite.visitor.request(
    '{ games { nodes { id rated tournamentId audit { findings { message } } } } }',
  );
  expect(all.nodes.map(({ id }) => id).toSorted()).toEqual(
    end.pairings.map(({ gameId }) => gameId).toSorted(),
  );
  for (const game of all.nodes)
    expect(game).toMatchObject({ rated: true, tournamentId: cup.id, audit: { findings: [] } });
  expect((await cup.read('games { id }')).games).toHaveLength(6);
});

test('whoever withdraws loses the game in play, and later opponents win without one', async () => {
  const cup = await TestTournament.create(suite.ada, {}, four);
  await cup.start();
  await until(async () => (await cup.read()).pairings.every(({ gameId }) => gameId));
  await suite.ada.call('leaveTournament', { id: cup.id });
  const { standings } = await cup.playOut(async (pairing) => {
    if (!pairing.players.some(({ id }) => id === suite.ada.id)) await laterResigns(four)(pairing);
  });
  expect(standings.map(({ player, points }) => [player.name, points])).toEqual([
    ['Bob', 3],
    ['Cy', 2],
    ['Di', 1],
    ['Ada', 0],
  ]);
  expect(standings.at(-1)).toMatchObject({ withdrawn: true, games: 1 });
});

test('a knockout with a bye, in which nobody moves, is decided by the clock', async () => {
  const cup = await TestTournament.create(suite.ada, { format: 'KNOCKOUT', moveSeconds: 2 }, four.slice(1));
  await cup.start();
  // Those who have heard of their game get no time beyond the clock's.
  const end = await cup.playOut(async (pairing) =>
    pairing.round === 2 ? laterResigns(four)(pairing) : readInboxes(...four),
  );
  expect(end.pairings.map(({ players }) => players.length)).toEqual([1, 2, 2]);
  expect((await suite.ada.record(end.pairings[1].gameId)).events.at(-1).data.reason).toBe('TIMED_OUT');
});

test("a club's tournament has real dice, counts for its members, and follows a reopened game", async () => {
  const { ada, bob } = suite;
  const { id: clubId } = await ada.call('createClub', { name: 'Fridays' });
  const { members } = await ada.call('addMembers', { clubId, names: ['Gran', 'Tom'] }, 'members { id }');
  const input = { clubId, memberIds: members.map(({ id }) => id) };
  await expect(TestTournament.create(bob, input)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  const cup = await TestTournament.create(ada, input);
  await cup.start();
  const end = await cup.playOut(({ gameId }) => ada.score(gameId, 4000));
  const [{ gameId, players }] = end.pairings;
  expect(winsIn(end)[0]).toEqual([players[0].name, 1]);
  const reopened = (await ada.call('reopenGame', { gameId })).id;
  await until(async () => (await cup.read()).status === 'PLAYING');
  expect((await cup.read()).pairings).toMatchObject([{ gameId: reopened, decided: false }]);
  await ada.score(reopened, 400, 4000);
  await until(async () => (await cup.read()).status === 'FINISHED');
  expect(winsIn(await cup.read())[0][0]).toBe(players[1].name);
  const { club, tournaments } = await ada.request(
    'query ($id: ID!) { club(id: $id) { standings { member { name } wins } } tournaments { id } }',
    { id: clubId },
  );
  expect(club.standings[0]).toEqual({ member: { name: players[1].name }, wins: 1 });
  expect(tournaments).not.toContainEqual({ id: cup.id });
});

test('what may not be done is refused with its cause', async () => {
  const { ada, bob } = suite;
  for (const input of [
    { name: ' ' },
    { preset: 'chess' },
    { moveSeconds: 0 },
    { rounds: 3 },
    { memberIds: ['a'] },
  ])
    await expect(TestTournament.create(ada, input)).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(Object.keys(input)[0]!),
    });
  const cup = await TestTournament.create(ada, { commandId: 'once' }, [ada]);
  const { id } = cup;
  expect((await TestTournament.create(ada, { commandId: 'once' })).id).toBe(id);
  await expect(cup.start()).rejects.toThrow('at least two');
  await bob.call('joinTournament', { id });
  await expect(bob.call('startTournament', { id })).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect(bob.call('leaveTournament', { id, entrantId: ada.id })).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  await cup.start();
  await expect(four[2]!.call('joinTournament', { id })).rejects.toThrow('has started');
  expect(await ada.call('cancelTournament', { id }, 'status cancelled')).toEqual({
    status: 'FINISHED',
    cancelled: true,
  });
});
