import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { openEventStoreDb, type OpenedStore } from '@rollbook/event-store';
import { EventStoreDouble } from '../eventstoredb/double.js';
import { until } from '../eventstoredb/setup.js';
import { startTarget, TARGET } from '../eventstoredb/target.js';
import { Api, BOT, LOCAL, playToEnd } from '../support/api.js';
import { rollbook, ServerProcess } from '../support/server.js';
import { eventStoreContract } from './contract.js';

// Always the same, because a real server keeps the games of earlier runs.
const ROLLBOOK_SECRET = 'for-the-eventstoredb-tests-only';

const on = (url: string) => ({ env: { ROLLBOOK_EVENTSTORE_URL: url, ROLLBOOK_SECRET } });

describe(`on ${TARGET}`, () => {
  eventStoreContract(async () => {
    const target = await startTarget();
    const opened: OpenedStore[] = [];
    return {
      async connect() {
        opened.push(await openEventStoreDb(target.url));
        return opened.at(-1)!.store;
      },
      async close() {
        await Promise.all(opened.map((node) => node.close()));
        await target.stop();
      },
    };
  });
});

// In this file so that, on a real server, it never writes while the contract is being checked.
describe(`the built server on ${TARGET}`, () => {
  let target: Awaited<ReturnType<typeof startTarget>>;
  let server: ServerProcess;
  let ada: Api;
  let id: string;

  const command = (...args: string[]) => rollbook([...args, '--data', server.data], { env: server.env });
  const history = async () =>
    (await ada.request('{ me { stats { games } games(status: FINISHED) { nodes { id } } } }')).me;

  beforeAll(async () => {
    target = await startTarget();
    server = await ServerProcess.start(on(target.url));
    ada = await Api.signUp(server);
    id = await ada.begin({ preset: 'farkle-tavern', seats: [LOCAL, BOT] });
  });
  afterAll(async () => {
    await server.stop();
    await target.stop();
  });

  test('plays a whole game against the computer, which a subscriber sees and the lists count', async () => {
    const frames = ada.frames(id).rest();
    target.double?.lostReplies.push('error', 'timeout');
    target.double?.dropSubscriptions();
    await playToEnd(id, [ada]);
    const { events } = await ada.record(id);
    expect(events.at(-1).type).toBe('GameEnded');
    expect((await frames).map(({ event }) => event.hash)).toEqual(
      events.map(({ hash }: { hash: string }) => hash),
    );
    expect(await history()).toEqual({ stats: { games: 1 }, games: { nodes: [{ id }] } });
  });

  test('passes its audit', async () => {
    expect(await command('audit')).toMatchObject({ code: 0, stderr: '' });
    const { stdout: input } = await command('export', id);
    expect(await rollbook(['verify', '-'], { input })).toMatchObject({ code: 0 });
  });

  test('answers the same after a rebuild, and after a restart without its folder', async () => {
    const answers = () => Promise.all([history(), ada.record(id)]);
    const before = await answers();
    expect(await server.kill('SIGTERM')).toBe(0);
    expect(await command('rebuild')).toMatchObject({ code: 0, stderr: '' });
    await server.resumeInProcess();
    expect(await answers()).toEqual(before);
    await server.stop();
    await server.resumeInProcess();
    expect(await answers()).toEqual(before);
  });
});

// Only the double can be made to fail.
test('the built server says UNAVAILABLE and is not ready during an outage, then recovers', async () => {
  const double = await EventStoreDouble.start();
  const server = await ServerProcess.start(on(double.url.replace('//', '//admin:hunter2@')));
  try {
    const ada = await Api.signUp(server);
    const id = await ada.begin({ dice: 'TABLE' });
    const { version } = (await ada.game(id)).position;
    const frames = ada.frames(id, version - 1);
    const readiness = async () => (await fetch(`${server.url}/health/ready`)).status;
    const roll = () => ada.move('roll', id, { faces: ['1', '2', '3', '4', '6', '6'] });
    await frames.next();

    for (const fail of [() => double.silence(), () => double.kill()]) {
      fail();
      await Promise.all([
        expect(roll()).rejects.toMatchObject({ code: 'UNAVAILABLE' }),
        expect(ada.game(id)).rejects.toMatchObject({ code: 'UNAVAILABLE' }),
        expect(readiness()).resolves.toBe(503),
      ]);
      double.silence(false);
      await double.resume();
      await until(async () => (await readiness()) === 200);
    }

    const { events } = await roll();
    expect(events[0].version).toBe(version + 1);
    expect((await frames.next()).event).toEqual(events[0]);

    // The outage begins between an event's news and the subscriber's read of it.
    const deny = () => void (double.denying = true);
    double.log.listeners.add(deny);
    await ada.request(`mutation { setAside(input: { gameId: "${id}", dice: [0] }) { events { type } } }`);
    expect(await readiness()).toBe(503);
    await setTimeout(300);
    double.log.listeners.delete(deny);
    double.denying = false;
    expect((await frames.next()).event).toMatchObject({ type: 'DiceSetAside', version: version + 2 });
    await frames.close();
    expect(server.output).not.toContain('hunter2');
  } finally {
    await server.stop();
    await double.stop();
  }
});
