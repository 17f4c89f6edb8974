import { describe, expect, test } from '@jest/globals';
import { MAX_EVENTS, MAX_SEATS } from '@rollbook/game';
import { readRecord, writeRecord } from '@rollbook/record';
import { Api, BOT, LOCAL, OPEN } from '../support/api.js';
import { NO_RATE_LIMITS } from '../support/server.js';
import { describeOnSqlite, useServer } from './setup.js';
import { auditOf, forge, SOUND } from './tampering.js';

// A player may create only 60 games a minute, and this one needs 100.
const suite = useServer(NO_RATE_LIMITS);

describe('a player with 100 unfinished games', () => {
  const FULL = { code: 'LIMIT_EXCEEDED', message: expect.stringMatching(/100 unfinished games.*resign/) };

  test('can enter another only once one is over or left', async () => {
    const { server, bob } = suite;
    const player = await Api.signUp(server);
    const [joined, other] = [
      await bob.create({ seats: [LOCAL, OPEN] }),
      await bob.create({ seats: [LOCAL, OPEN] }),
    ];
    await player.lobby('joinGame', joined.id);
    const playing = await player.begin();
    const repeatable = await player.create({ commandId: 'first' });
    const own = await player.create({ seats: [OPEN, BOT] });

    const burst = await Promise.allSettled(
      Array.from({ length: 100 }, () => player.create({ seats: [BOT, BOT] })),
    );
    expect(burst.filter(({ status }) => status === 'rejected')).toMatchObject(
      Array(4).fill({ reason: FULL }),
    );
    await expect(player.create({ commandId: 'second' })).rejects.toMatchObject(FULL);
    await expect(player.lobby('joinGame', other.id)).rejects.toMatchObject(FULL);
    await expect(player.lobby('joinGame', 'nowhere')).rejects.toMatchObject({ code: 'NOT_FOUND' });

    // None of these adds a game.
    expect((await player.create({ commandId: 'first' })).id).toBe(repeatable.id);
    expect((await player.lobby('joinGame', joined.id)).mySeats).toEqual([1]);
    expect((await player.lobby('joinGame', own.id)).mySeats).toEqual([0]);

    for (const makeRoom of [
      () => player.move('resign', playing),
      () => player.lobby('leaveGame', joined.id),
      () => player.lobby('leaveGame', own.id),
    ]) {
      await makeRoom();
      await player.create();
      await expect(player.create()).rejects.toMatchObject(FULL);
    }
  });
});

test('the largest possible record fits the limit of verify', async () => {
  const { ada } = suite;
  const id = await ada.begin({ seats: Array(MAX_SEATS).fill({ ...LOCAL, name: '🎲'.repeat(40) }) });
  // JSON doubles a quote, and this letter takes six bytes in upper case.
  const entropy = '"'.repeat(64);
  await ada.move('roll', id, { entropy });
  await ada.move('roll', id, { entropy, faces: Array(16).fill('\u0390'.repeat(16)) });
  const { events, refusals, ...rest } = await ada.record(id);
  const [created, ...others] = events;
  expect(created.data.maxEvents).toBe(MAX_EVENTS);
  const longest = others.toSorted((a, b) => JSON.stringify(b).length - JSON.stringify(a).length)[0];
  expect(longest.type).toBe('DiceRolled');
  const widest = { ...longest, version: MAX_EVENTS, data: { ...longest.data, roll: MAX_EVENTS } };
  const text = writeRecord({
    ...rest,
    // The spare events stand for the last command, the ending and the signature.
    events: [created, ...Array(MAX_EVENTS + 1000).fill(widest)],
    refusals: Array(100 * MAX_SEATS).fill(refusals[0]),
  });
  expect(Object.keys(readRecord(Buffer.from(text)))).toEqual(['record']);
});

describeOnSqlite('in the SQLite file', () => {
  test('a game at its limit of events ends, is signed and is not ranked', async () => {
    const { server, bob } = suite;
    const player = await Api.signUp(server);
    const [bots, lobby, solo] = [
      await player.create({ preset: 'farkle-classic', seats: [BOT, BOT] }),
      await player.create({ seats: [LOCAL, OPEN] }),
      await player.create(),
    ];
    await server.halt();
    for (const [{ id }, limit] of [
      [bots, 40],
      [lobby, 3],
      [solo, 4],
    ])
      forge(server, id, ([created]) => (created.data.maxEvents = limit));
    await server.resume();

    await player.lobby('startGame', bots.id);
    await player.frames(bots.id, 0, 'text').rest();
    await bob.lobby('joinGame', lobby.id);
    await bob.lobby('leaveGame', lobby.id);
    await player.lobby('startGame', solo.id);
    await player.move('roll', solo.id);

    for (const { id } of [bots, lobby, solo]) {
      expect((await player.record(id)).events.at(-1).data).toMatchObject({
        reason: 'EVENT_LIMIT',
        winner: null,
      });
      expect(await auditOf(player, id)).toMatchObject({ ...SOUND, signedBy: expect.any(String) });
    }
    expect(
      await player.request(`{ me { stats { games wins } games(status: FINISHED) { nodes { id } } }
        highScores(preset: "farkle-rookie", board: SOLO) { rank } }`),
    ).toEqual({
      me: { stats: { games: 1, wins: 0 }, games: { nodes: [{ id: solo.id }, { id: lobby.id }] } },
      highScores: [],
    });
  });
});
