import { expect, test } from '@jest/globals';
import { until } from '../faults/waiting.js';
import { Api, cautious, LOCAL, OPEN } from '../support/api.js';
import { newClub } from '../support/club.js';
import { inboxOf, NOTICE, readInboxes } from '../support/inbox.js';
import { TestTournament } from '../support/tournament.js';
import { useServer } from './setup.js';
import { auditOf, SOUND } from './tampering.js';

const suite = useServer();

const newPlayers = () => Promise.all(['Ann', 'Ben'].map((name) => Api.signUp(suite.server, name)));
const kindsOf = async (player: Api) => (await inboxOf(player)).map(({ kind }) => kind).sort();
const challenge = async (host: Api, guest: Api, input = {}) =>
  (await host.create({ seats: [LOCAL, { ...OPEN, playerId: guest.id }], ...input })).id;
const onTurn = async (id: string, players: Api[]) => {
  const { turn, seats } = (await players[0]!.game(id)).position;
  return players.find((player) => player.id === seats[turn.seat].playerId)!;
};
const endingOf = async (by: Api, id: string) => (await by.frames(id).rest()).at(-1).event.data;

async function playTurn(id: string, player: Api) {
  let { turn } = (await player.game(id)).position;
  for (const { number } = turn; turn?.number === number;) {
    const [name, details] = cautious(turn);
    ({ turn } = (await player.move(name, id, details)).game.position);
  }
}

test('a game is told of from its challenge to its rematch, and what is no longer true goes', async () => {
  const [ann, ben] = await newPlayers();
  const id = await challenge(ann, ben);
  expect(await inboxOf(ben)).toMatchObject([{ kind: 'CHALLENGE', gameId: id, other: 'Ann', read: false }]);
  await ben.lobby('joinGame', id);
  expect([await inboxOf(ann), await inboxOf(ben)]).toMatchObject([[{ kind: 'ACCEPTED', other: 'Ben' }], []]);
  await ann.lobby('startGame', id);
  if ((await onTurn(id, [ann, ben])) === ben) await playTurn(id, ben);
  expect([await kindsOf(ann), await kindsOf(ben)]).toEqual([['TURN'], ['STARTED']]);
  await playTurn(id, ann);
  expect([await kindsOf(ann), await kindsOf(ben)]).toEqual([[], ['STARTED', 'TURN']]);
  await ben.move('resign', id);
  expect([await inboxOf(ann), await inboxOf(ben)]).toMatchObject([
    [{ kind: 'RESULT', won: true }],
    [{ kind: 'RESULT', won: false }],
  ]);
  const rematch = await ben.call('rematch', { gameId: id });
  expect(await kindsOf(ann)).toEqual(['REMATCH', 'RESULT']);
  await ann.call('declineChallenge', { gameId: rematch.id });
  expect([await kindsOf(ann), (await inboxOf(ben))[0]]).toMatchObject([
    ['RESULT'],
    { kind: 'DECLINED', other: 'Ann' },
  ]);
});

test('what is read on one device is read on all, by its owner alone, and through a rebuild', async () => {
  const [ann, ben] = await newPlayers();
  const other = ben.subscribe(`subscription { inbox { ${NOTICE} } }`);
  expect(await other.next()).toEqual([]);
  const id = await challenge(ann, ben);
  const [notice] = await other.next();
  await ann.request(`mutation { readNotices(ids: ["${notice.id}"]) }`);
  expect(await inboxOf(ben)).toEqual([notice]);
  await readInboxes(ben, ben);
  expect(await other.next()).toEqual([{ ...notice, read: true }]);
  expect((await suite.server.command('rebuild')).code).toBe(0);
  expect(await inboxOf(ben)).toEqual([{ ...notice, read: true }]);
  await ann.lobby('leaveGame', id);
  expect(await other.next()).toEqual([]);
  await other.close();
});

test('a clock warns when a quarter is left, until the player moves', async () => {
  const [ann] = await newPlayers();
  const id = await ann.begin({ moveSeconds: 3600 });
  await suite.server.passTime(2_600_000);
  expect(await kindsOf(ann)).toEqual(['TURN']);
  await suite.server.passTime(100_000);
  expect(await kindsOf(ann)).toEqual(['CLOCK', 'TURN']);
  await ann.move('roll', id);
  expect(await kindsOf(ann)).toEqual(['TURN']);
  await ann.move('resign', id);
});

test('someone who never heard that a game began does not lose it on time', async () => {
  const [ann, ben] = await newPlayers();
  const id = await ann.begin({ seats: [LOCAL, OPEN], moveSeconds: 60, rated: true }, [ben]);
  if ((await onTurn(id, [ann, ben])) === ann) await playTurn(id, ann);
  await suite.server.passTime(60_000);
  expect(await endingOf(ann, id)).toMatchObject({ reason: 'ABANDONED', winner: null });
  expect(await ann.game(id, 'result { winner } ratingChanges { change }')).toEqual({
    result: null,
    ratingChanges: [],
  });
  expect(await auditOf(ann, id)).toMatchObject(SOUND);
  expect(await inboxOf(ben)).toMatchObject([{ kind: 'RESULT', won: null }]);
});

test('every player of a tournament’s game is called, and it waits for one who has not heard', async () => {
  const [ann, ben] = await newPlayers();
  const { id } = await TestTournament.create(suite.ada, { moveSeconds: 60 }, [ann, ben]);
  await suite.ada.call('startTournament', { id });
  await until(async () => (await kindsOf(ann)).includes('GAME_READY'));
  expect(await kindsOf(ben)).toContain('GAME_READY');
  const [{ gameId }] = await inboxOf(ann);
  await suite.server.passTime(60_000);
  await until(async () => (await ann.record(gameId)).events.at(-1).type !== 'TurnStarted');
  expect((await ann.record(gameId)).events.at(-1)).toMatchObject({
    type: 'ClockExtended',
    data: { absent: true },
  });
  await suite.server.passTime(300_000);
  expect(await endingOf(ann, gameId)).toMatchObject({ reason: 'TIMED_OUT' });
  expect(await auditOf(ann, gameId)).toMatchObject(SOUND);
});

test('a member is told the result at their table, and the right one after it is reopened', async () => {
  const { ada } = suite;
  const [ben] = await newPlayers();
  const { clubId, member } = await newClub(ada, ['Ann', 'Ben']);
  await ben.call('claimMember', { clubId, code: member('Ben').claimCode });
  const memberIds = [member('Ann').id, member('Ben').id];
  const cup = await TestTournament.create(ada, { clubId, memberIds, moveSeconds: null }, []);
  await cup.start();
  const [{ gameId }] = await cup.games(1, 1);
  const starts = (await ada.game(gameId, 'memberIds')).memberIds[0] === memberIds[1];
  await ada.score(gameId, 4000);
  expect(await inboxOf(ben)).toMatchObject([{ kind: 'RESULT', gameId, won: starts }]);
  const { id } = await ada.call('reopenGame', { gameId });
  expect(await inboxOf(ben)).toEqual([]);
  await ada.score(id, 400, 4000);
  expect(await inboxOf(ben)).toMatchObject([{ kind: 'RESULT', gameId: id, won: !starts }]);
});

test('a member who has claimed their name is called to a club’s table', async () => {
  const [ann] = await newPlayers();
  const { clubId, member } = await newClub(suite.ada, ['Ann', 'Ben']);
  await ann.call('claimMember', { clubId, code: member('Ann').claimCode });
  const { id } = await TestTournament.create(
    suite.ada,
    { clubId, memberIds: [member('Ann').id, member('Ben').id], moveSeconds: null },
    [],
  );
  await suite.ada.call('startTournament', { id });
  await until(async () => (await kindsOf(ann)).includes('GAME_READY'));
  await suite.ada.move('endGame', (await inboxOf(ann))[0].gameId);
  expect(await inboxOf(ann)).toEqual([]);
});
