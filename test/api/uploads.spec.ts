import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import {
  Client,
  deviceGameIds,
  deviceGameKey,
  memoryStore,
  openLocalSession,
  recordOfDeviceGame,
  reopenOnDevice,
  uploadGame,
} from '@rollbook/client';
import { english } from '@rollbook/messages';
import { chain, emptyHead, writeRecord } from '@rollbook/record';
import { Api, BOT, LOCAL, named } from '../support/api.js';
import { newClub } from '../support/club.js';
import { onDevice } from '../support/device.js';
import { idsOf, useServer } from './setup.js';
import { auditOf } from './tampering.js';

const suite = useServer();
const UPLOAD = 'mutation ($input: UploadGameInput!) { uploadGame(input: $input) { id } }';
const SHEET = { dice: 'TABLE', seats: named('Ann', 'Ben') };

const clientOf = ({ token }: Api) => new Client({ server: suite.server.url, token: () => token! });
const send = (by: Api, { storage, id }) => uploadGame(clientOf(by), storage, id);
const historyOf = async (player: Api) =>
  idsOf((await player.request('{ me { games { nodes { id } } } }')).me.games);

/** The input of an upload, with its events changed and hashed again. */
function inputOf(by: Api, game, change = (events) => events) {
  const record = recordOfDeviceGame(game.id, { ...game.kept(), owner: by.id });
  const events = chain(emptyHead(game.id), change(structuredClone(record.events)));
  return { key: game.kept().key, record: writeRecord({ ...record, events }) };
}

test.each(['CASUAL', 'STEADY', 'MASTER'])(
  'a game against the %s computer joins the history once, and is on no board',
  async (level) => {
    const player = await Api.signUp(suite.server, 'Cy');
    const game = onDevice({ seats: [LOCAL, { ...BOT, level }] });
    await game.playOut();
    const kept = game.storage.getItem(deviceGameKey(game.id))!;
    await send(player, game);
    expect(game.kept()).toBeNull();
    // As if the answer had been lost.
    game.storage.setItem(deviceGameKey(game.id), kept);
    await Promise.all([send(player, game), send(player, game)]);
    expect([game.kept(), await historyOf(player)]).toEqual([null, [game.id]]);
    expect(
      await player.game(game.id, 'dice listed rated highScore { rank } position { seats { name } }'),
    ).toEqual({
      ...{ dice: 'DEVICE', listed: false, rated: false, highScore: null },
      position: { seats: [{ name: 'Cy' }, { name: 'Computer' }] },
    });
    expect(await auditOf(player, game.id)).toMatchObject({
      rules: 'PASSED',
      dice: 'NOT_APPLICABLE',
      bots: 'PASSED',
      findings: [],
    });
    const stats = `{ player(id: "${player.id}") { stats { games } } }`;
    const counted = await Promise.all([player, suite.visitor].map((by) => by.request(stats)));
    expect(counted.map((answer) => answer.player.stats.games)).toEqual([1, 0]);
  },
);

test('a game goes on from the storage, and a tab that is behind cannot move', async () => {
  const game = onDevice(SHEET);
  const stale = game.open();
  game.score(500, 300);
  expect(game.open().snapshot().game.seats).toMatchObject([{ score: 500 }, { score: 300 }]);
  expect(english(stale.entries.enter({ type: 'scoreTurn', points: 500 })!)).toContain('moved on');
  expect(stale.snapshot().game.version).toBe(game.session.snapshot().game.version);
});

test('a move that cannot be stored is not made', async () => {
  const game = onDevice();
  const { version } = game.session.snapshot().game;
  game.storage.setItem = () => {
    throw new RangeError('Full');
  };
  expect(await game.session.play({ type: 'roll' })).toMatchObject({
    message: { id: expect.stringContaining('storage is full') },
  });
  expect(game.session.snapshot().game.version).toBe(version);
});

const withSetup =
  (change: object) =>
  ([first, ...rest]) => [{ ...first, data: { ...first.data, ...change } }, ...rest];
const withoutMark = ([first, ...rest]) => (delete first.data.deviceDice, [first, ...rest]);

test.each([
  [
    'points that were not scored',
    (events) => ((events.find(({ type }) => type === 'PointsBanked').data.points += 50), events),
    'fails its audit',
  ],
  ['no ending', (events) => events.slice(0, 3), 'has not ended'],
  ['no mark of a device', withoutMark, 'must say that a device threw'],
  ['a place in the lists', withSetup({ listed: true }), 'fails its audit'],
  ['a clock', withSetup({ moveSeconds: 60 }), 'must have no clock'],
  [
    'a date to come',
    (events) => events.map((event) => ({ ...event, at: '2999-01-01T00:00:00.000Z' })),
    'in the future',
  ],
])('a record with %s is refused', async (_, change, cause) => {
  const game = onDevice();
  await game.playOut();
  await expect(suite.ada.request(UPLOAD, { input: inputOf(suite.ada, game, change) })).rejects.toThrow(cause);
  expect(await suite.ada.game(game.id)).toBeNull();
});

test('nobody uploads for another, chooses an id, or withdraws a result', async () => {
  const { ada, bob } = suite;
  const game = onDevice(SHEET);
  game.score(4000);
  const input = inputOf(ada, game);
  await expect(bob.request(UPLOAD, { input })).rejects.toThrow('must name you as its creator');
  await expect(ada.request(UPLOAD, { input: { ...input, key: 'k'.repeat(32) } })).rejects.toThrow(
    'follows from its key',
  );
  const reopening = (events) =>
    events.toSpliced(3, 0, {
      type: 'GameReopened',
      at: events[2].at,
      data: { gameId: game.id, hash: '0'.repeat(64) },
    });
  await expect(ada.request(UPLOAD, { input: inputOf(ada, game, reopening) })).rejects.toThrow(
    'only a server makes',
  );
  await ada.request(UPLOAD, { input });
  await expect(bob.request(UPLOAD, { input: inputOf(bob, game) })).rejects.toMatchObject({
    code: 'CONFLICT',
  });
});

test('a game that is too long is refused, and the device keeps it', async () => {
  const game = onDevice(SHEET);
  game.score(4000);
  const { events } = game.kept()!;
  game.storage.setItem(
    deviceGameKey(game.id),
    JSON.stringify({ ...game.kept(), events: [...Array(5000).fill(events[1]), ...events] }),
  );
  await send(suite.ada, game);
  expect(english(game.kept()!.refusal!)).toContain('limit of 5,000 events');
});

test('a fast clock is put right, and another player’s game waits for them', async () => {
  const { ada, bob } = suite;
  const game = onDevice(SHEET, { owner: ada.id }, memoryStore(), () => '2999-01-01T00:00:00.000Z');
  game.score(4000);
  await send(bob, game);
  expect(game.kept()).toMatchObject({ owner: ada.id });
  await send(ada, game);
  expect((await ada.game(game.id, 'finishedAt')).finishedAt <= suite.server.clock.now()).toBe(true);
});

test('a club’s sheet counts, with its slips put right, if its scorer may score', async () => {
  const { ada, bob } = suite;
  const club = await newClub(ada, ['Ann', 'Ben', 'Cy']);
  const kept = { id: club.clubId, name: 'Fridays', members: ['Ann', 'Ben', 'Cy'].map(club.member) };
  const begin = () => onDevice({ dice: 'TABLE', seats: club.seats('Ann', 'Ben') }, { club: kept });
  const game = begin();
  game.score(4000);
  reopenOnDevice(game.storage, game.id);
  await game.session.addSeat({ name: 'cy' }, '');
  await game.session.renameSeat(0, 'Ben');
  game.score(400, 300, 4000);
  await ada.call('removeMember', { clubId: club.clubId, memberId: club.member('Ann').id });
  await ada.call('renameMember', { clubId: club.clubId, memberId: club.member('Cy').id, name: 'Cyril' });
  await send(ada, game);
  const standings = await club.standings();
  expect(standings).toEqual(expect.arrayContaining(['Cyril 1 1 4000', 'Ben 1 0 400']));
  expect((await ada.game(game.id, 'memberIds')).memberIds[1]).toBe(club.member('Ann').id);

  const strangers = begin();
  strangers.score(4000);
  await send(bob, strangers);
  expect(strangers.kept()).toMatchObject({ refusal: { id: expect.stringContaining('organiser') } });
  expect(strangers.kept()!.sealed).toBeUndefined();
  expect(await club.standings()).toEqual(standings);
});

test('the games that a browser has stored open, and are taken', async () => {
  const items = JSON.parse(readFileSync('test/fixtures/rollbook-3/browser.json', 'utf8'));
  const storage = memoryStore();
  for (const [key, value] of Object.entries(items)) storage.setItem(key, JSON.stringify(value));
  const player = await Api.signUp(suite.server);
  const ids = deviceGameIds(Object.keys(items));
  for (const id of ids) {
    const session = openLocalSession(
      { storage, now: suite.server.clock.now, chooseMove: () => Promise.reject() },
      id,
    )!;
    if (session.snapshot().game.phase === 'PLAYING') await session.play({ type: 'resign' });
    await send(player, { storage, id });
  }
  expect([ids.length, await historyOf(player)]).toEqual([2, ids.toReversed()]);
});

test('a history is filtered by opponent and date', async () => {
  const [eve, fay, gus] = await Promise.all(
    ['Eve', 'Fay', 'Gus'].map((name) => Api.signUp(suite.server, name)),
  );
  const seats = [LOCAL, { kind: 'OPEN' }];
  const [listed, unlisted] = [
    await eve.begin({ seats }, [fay]),
    await eve.begin({ seats, listed: false }, [gus]),
  ];
  const old = onDevice(
    { seats: [LOCAL, { ...BOT, level: 'STEADY' }] },
    {},
    memoryStore(),
    () => '2020-02-02T12:00:00.000Z',
  );
  await old.playOut();
  await send(eve, old);
  const found = async (filter: string, by = eve) =>
    idsOf((await by.request(`{ games(playerId: "${eve.id}", ${filter}) { nodes { id } } }`)).games);
  expect(await found(`opponentId: "${fay.id}"`)).toEqual([listed]);
  expect([await found(`opponentId: "${gus.id}"`), await found(`opponentId: "${gus.id}"`, fay)]).toEqual([
    [unlisted],
    [],
  ]);
  expect([
    await found('level: STEADY'),
    await found('level: MASTER'),
    await found('until: "2020-02-03"'),
  ]).toEqual([[old.id], [], [old.id]]);
  const met = async (by: Api) =>
    (await by.request(`{ player(id: "${eve.id}") { opponents { name } } }`)).player.opponents.map(
      ({ name }) => name,
    );
  expect([await met(eve), await met(suite.visitor)]).toEqual([['Gus', 'Fay'], ['Fay']]);
});
