import { beforeAll, expect, test } from '@jest/globals';
import { Api, BOT, GAME, LOCAL, OPEN, playToEnd, POSITION } from '../support/api.js';
import { rollbook } from '../support/server.js';
import { useServer } from './setup.js';
import { auditOf, SOUND } from './tampering.js';

const suite = useServer();
let gameId: string, events;

const playFrom = (player: Api, args: object) =>
  player.call(
    'playFrom',
    { gameId, seat: 0, ...args },
    `${GAME} listed rated coach origin { gameId version hash }`,
  );
const lastOf = (type: string) => events.findLast((event) => event.type === type).version;

beforeAll(async () => {
  gameId = await suite.ada.begin({ preset: 'farkle-tavern', seats: [LOCAL, BOT] });
  await playToEnd(gameId, [suite.ada]);
  ({ events } = await suite.ada.record(gameId));
});

test('anyone can play on from a throw that waits, in a game that stands alone and counts for nothing', async () => {
  const cy = await Api.signUp(suite.server, 'Cy');
  const version = lastOf('DiceSetAside') - 1;
  const { positionAt: was } = await cy.game(gameId, `positionAt(version: ${version}) { ${POSITION} }`);
  const request = { version, seat: was.turn.seat, coach: true, commandId: 'once' };
  const game = await playFrom(cy, request);
  expect(game).toMatchObject({
    ...{ listed: false, rated: false, coach: true, mySeats: [was.turn.seat] },
    origin: { gameId, version, hash: events[version - 1].hash },
    position: { status: 'PLAYING', turn: was.turn, seats: was.seats.map(({ score }) => ({ score })) },
  });
  expect(game.commitment).not.toBe(events[0].data.commitment);
  expect((await playFrom(cy, request)).id).toBe(game.id);
  await expect(playFrom(cy, { ...request, version: 1 })).rejects.toMatchObject({ code: 'CONFLICT' });

  await playToEnd(game.id, [cy]);
  expect(await auditOf(cy, game.id)).toMatchObject({ ...SOUND, bots: 'PASSED' });
  const { record, highScore, analysis } = await cy.game(
    game.id,
    'record highScore { rank } analysis { exact }',
  );
  expect([highScore, analysis, await cy.request('{ me { stats { games turns } } }')]).toEqual([
    null,
    { exact: true },
    { me: { stats: { games: 0, turns: 0 } } },
  ]);
  const { code, stdout } = await rollbook(['verify', '-'], { input: record });
  expect(code).toBe(0);
  expect(stdout).toContain(`practice from a given position: version ${version} of game ${gameId}`);
  expect(stdout).toContain('Coach   on');
});

test('a step between moves plays on from the next move, and the computer moves if it is on turn', async () => {
  const first = events.find(({ type }) => type === 'TurnStarted');
  const { id, origin } = await playFrom(suite.bob, { version: 1, seat: 1 - first.data.seat });
  expect(origin.version).toBe(first.version);
  const frames = suite.bob.frames(id, 3);
  expect((await frames.next()).event).toMatchObject({
    type: 'DiceRolled',
    data: { seat: first.data.seat, roll: 1 },
  });
  await frames.close();
});

test('what cannot be played from is refused with its cause', async () => {
  const { ada, bob, visitor } = suite;
  for (const args of [
    { version: 0 },
    { version: events.length + 1 },
    { version: events.length },
    { version: lastOf('PointsBanked') },
    { seat: 2, version: 5 },
    { seat: -1, version: 5 },
  ])
    await expect(playFrom(bob, args)).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(Object.keys(args)[0]!),
    });
  await expect(playFrom(visitor, { version: 5 })).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  await expect(playFrom(bob, { gameId: 'nothing', version: 5 })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  const live = await ada.begin({ dice: 'TABLE', seats: [LOCAL, LOCAL, LOCAL] });
  const { version } = (await ada.move('resign', live, { seat: 2 })).game.position;
  await expect(playFrom(ada, { gameId: live, version })).rejects.toThrow('not over');
  await ada.move('resign', live);
  await expect(playFrom(ada, { gameId: live, version, seat: 2 })).rejects.toThrow('seat is not in the game');
  expect((await playFrom(ada, { gameId: live, version })).dice).toBe('SERVER');
});

test('a game with a coach is on no board, and cannot be rated', async () => {
  const { bob } = suite;
  const [coached, plain] = [true, false].map((coach) => bob.begin({ preset: 'farkle-tavern', coach }));
  const ranks = [];
  for (const id of [await coached, await plain]) {
    await playToEnd(id, [bob]);
    ranks.push((await bob.game(id, 'highScore { rank }')).highScore);
  }
  expect(ranks).toEqual([null, { rank: 1 }]);
  await expect(bob.create({ seats: [LOCAL, OPEN], rated: true, coach: true })).rejects.toThrow('no coach');
});

test('an analysis in parts is the whole analysis', async () => {
  const steps = async (args = '') =>
    (await suite.ada.game(gameId, `analysis${args} { steps { version values cost decision { why } } }`))
      .analysis.steps;
  const parts = [];
  for (let after = 0; after < events.length; after += 17)
    parts.push(...(await steps(`(afterVersion: ${after}, first: 17)`)));
  expect(parts).toEqual(await steps());
  expect(await steps(`(afterVersion: ${events.length})`)).toEqual([]);
  await expect(steps('(first: 0)')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
});
