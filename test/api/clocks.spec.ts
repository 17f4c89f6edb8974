/* eslint-disable @typescript-eslint/no-explicit-any -- tests see the JSON that a client sees */
import { describe, expect, test } from '@jest/globals';
import { audit, chain, emptyHead } from '@rollbook/record';
import { until } from '../faults/waiting.js';
import { Api, LOCAL, OPEN } from '../support/api.js';
import { readInboxes } from '../support/inbox.js';
import { TestServer } from '../support/server.js';
import { useServer, useServerProcess } from './setup.js';
import { auditOf, SOUND } from './tampering.js';

const suite = useServer();

async function eventsToTheEnd(api: Api, id: string) {
  return (await api.frames(id).rest()).map(({ event }) => event);
}

test('a seat that makes no move in time is out, unranked, and the audit checks the times', async () => {
  const { ada, bob } = suite;
  const id = await ada.begin({ seats: [LOCAL, OPEN], moveSeconds: 60 }, [bob]);
  await readInboxes(bob);
  await suite.server.passTime(60_000);
  const events = await eventsToTheEnd(ada, id);
  const begun = events.find(({ type }) => type === 'TurnStarted');
  const { positionAt, moveSeconds } = await ada.game(
    id,
    `moveSeconds positionAt(version: ${begun.version}) { turn { deadline } }`,
  );
  expect([moveSeconds, Date.parse(positionAt.turn.deadline) - Date.parse(begun.at)]).toEqual([60, 60_000]);
  expect(events.slice(-2)).toMatchObject([
    { type: 'SeatWentOut', data: { seat: begun.data.seat, reason: 'TIMED_OUT' } },
    { type: 'GameEnded', data: { winner: 1 - begun.data.seat, reason: 'TIMED_OUT' } },
  ]);
  expect(await auditOf(ada, id)).toMatchObject(SOUND);
  expect(await ada.request('{ highScores(preset: "farkle-rookie", board: VS_PEOPLE) { wins } }')).toEqual({
    highScores: [],
  });

  const timeOut = events.at(-2).version;
  const redated = (version: number, at: string) => {
    const altered = events.map((event: any) => ({ ...event, at: event.version === version ? at : event.at }));
    return audit({ format: 'rollbook/1', gameId: id, events: chain(emptyHead(id), altered) }).findings;
  };
  expect(redated(timeOut, events.at(-3).at)).toMatchObject([{ version: timeOut, rule: 'game.clock' }]);
  expect(redated(begun.version, '2020-01-01T00:00:00.000Z')).toMatchObject([
    { version: timeOut, rule: 'game.clock' },
  ]);
});

describe('after a crash', () => {
  const crashing = useServerProcess();

  test('time during which the service was down is given back, as an event', async () => {
    const { ada, server } = crashing;
    const id = await ada.begin({ moveSeconds: 600 });
    await server.kill('SIGKILL');
    const down = 600_000;
    server.stayDown(down);
    await server.resumeInProcess();
    await until(async () => (await ada.record(id)).events.length > 3);
    await server.passTime(2 * down);
    const events = await eventsToTheEnd(ada, id);
    expect(events[3]).toMatchObject({ type: 'ClockExtended', data: { seat: 0 } });
    expect(events[3].data.milliseconds).toBeGreaterThan(down);
    expect(Date.parse(events.at(-1).at) - Date.parse(events[2].at)).toBeGreaterThan(600_000 + down);
    expect(await auditOf(ada, id)).toMatchObject(SOUND);
  });
});

test('idle games end, started or not, and reveal their seeds', async () => {
  const server = await TestServer.start({ env: { ROLLBOOK_IDLE_DAYS: '0.5' } });
  try {
    const ada = await Api.signUp(server);
    const ids = [await ada.begin(), (await ada.create({ seats: [LOCAL, OPEN] })).id];
    await server.passTime(12 * 60 * 60 * 1000);
    const endings = await Promise.all(
      ids.map(async (id) => (await eventsToTheEnd(ada, id)).at(-1).data.reason),
    );
    expect(endings).toEqual(['TIMED_OUT', 'ABANDONED']);
    for (const id of ids) expect(await auditOf(ada, id)).toMatchObject(SOUND);
  } finally {
    await server.stop();
  }
});

test.each([0, -1, 2_592_001])('moveSeconds of %d is bad input', async (moveSeconds) => {
  await expect(suite.ada.create({ moveSeconds })).rejects.toThrow('moveSeconds must be from 1 to 2592000');
});
