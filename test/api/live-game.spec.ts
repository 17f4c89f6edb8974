/* eslint-disable @typescript-eslint/no-explicit-any -- the go-between edits raw requests */
import { beginGame, Client, GameMemory, LiveGame, memoryStore, type Snapshot } from '@rollbook/client';
import { afterEach, expect, test } from '@jest/globals';
import { english } from '@rollbook/messages';
import WebSocket from 'ws';
import { LOCAL, OPEN } from '../support/api.js';
import { testOnSqlite, useServerProcess } from './setup.js';
import { forge } from './tampering.js';

const suite = useServerProcess();
const opened: LiveGame[] = [];
afterEach(() => opened.splice(0).forEach((live) => live.close()));

/** A device whose requests for moves pass through `meddle`. */
async function device(meddle = (send: () => Promise<any>, _input: any) => send(), moveSeconds?: number) {
  const items = new Map<string, string>();
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
  class Meddled extends Client {
    override request(document: any, variables: any): Promise<any> {
      const send = () => super.request(document, variables);
      return variables.input?.gameId ? meddle(send, variables.input) : send();
    }
  }
  const client = new Meddled({
    server: suite.server.url,
    token: () => suite.ada.token!,
    webSocket: WebSocket,
  });
  const id = await beginGame(client, storage, {
    preset: 'farkle-rookie',
    seats: [{ kind: 'LOCAL' }],
    moveSeconds,
  });
  const open = async () => opened[opened.push((await LiveGame.open(client, storage, id))!) - 1]!;
  return { id, open, memory: new GameMemory(storage, id) };
}

const until = (live: LiveGame, holds: (now: Snapshot) => unknown) =>
  new Promise<void>((resolve) =>
    holds(live.snapshot()) ? resolve() : live.listen(() => holds(live.snapshot()) && resolve()),
  );
const rollsOf = async (id: string) =>
  (await suite.ada.record(id)).events.filter(({ type }: any) => type === 'DiceRolled');

test('a roll made while the server is down is sent with the same entropy, by the next opening too', async () => {
  const sent: string[] = [];
  const { id, open, memory } = await device((send, { entropy }) => (sent.push(entropy), send()));
  const first = await open();
  await suite.server.kill('SIGKILL');
  void first.play({ type: 'roll' });
  await until(first, () => sent.length > 1);
  first.close();
  await suite.server.resume();
  const second = await open();
  await until(second, ({ game, busy }) => game.rolls === 1 && !busy);
  expect([...new Set(sent)]).toEqual((await rollsOf(id)).map(({ data }: any) => data.entropy));
  expect([second.snapshot().alarm, memory.read().pending]).toEqual([null, undefined]);
});

test('two tabs that roll at once make one roll', async () => {
  const { id, open, memory } = await device();
  const tabs = [await open(), await open()];
  expect(await Promise.all(tabs.map((tab) => tab.play({ type: 'roll' })))).toEqual([null, null]);
  expect(await rollsOf(id)).toHaveLength(1);
  const { events } = await suite.ada.record(id);
  expect(memory.read().commitment).toBe(events[0].data.commitment);
  expect(memory.read().seen!.at(-1)!.hash).toBe(events.at(-1).hash);
});

test("two tabs that roll before either sees the other's entropy raise no alarm", async () => {
  const sent: string[] = [];
  const { id, open, memory } = await device((send, { entropy }) => (sent.push(entropy), send()));
  const tabs = [await open(), await open()];
  const rolls = tabs.map((tab) => {
    memory.write({ entropy: undefined });
    return tab.play({ type: 'roll' });
  });
  expect(await Promise.all(rolls)).toEqual([null, null]);
  const [{ data }] = await rollsOf(id);
  expect([sent, tabs.map((tab) => tab.snapshot().alarm)]).toEqual([
    [data.entropy, data.entropy],
    [null, null],
  ]);
});

test('no two throws, games, seeds or devices share entropy', () => {
  const storage = memoryStore();
  const entropy = (store, id: string, roll: number, restoredAt?: string) =>
    new GameMemory(store, id).entropyFor(roll, { commitment: '', restoredAt });
  const texts = [
    entropy(storage, 'a', 1),
    entropy(storage, 'a', 2),
    entropy(storage, 'b', 1),
    entropy(storage, 'a', 1, '2026-01-01'),
    entropy(memoryStore(), 'a', 1),
  ];
  new GameMemory(storage, 'a').write({ lost: { version: 9, hash: 'f'.repeat(64) } });
  expect(new Set([...texts, entropy(storage, 'a', 1)]).size).toBe(6);
});

test('a throw made with other entropy raises the alarm', async () => {
  const live = await (await device((send, input) => ((input.entropy = 'picked'), send()))).open();
  await live.play({ type: 'roll' });
  expect(english(live.snapshot().alarm!)).toMatch(/ignores the randomness/);
});

testOnSqlite('a rewritten history raises the alarm, and the kept hashes stay', async () => {
  const { id, open, memory } = await device();
  const { seen } = memory.read();
  forge(suite.server, id, (events) => (events[1].data.entropy = 'other'));
  expect(english((await open()).snapshot().alarm!)).toMatch(/not the one that this device saw/);
  expect(memory.read().seen).toEqual(seen);
});

test('a move still lands when time was given back while it was on its way', async () => {
  let arrive = () => {};
  const held = new Promise<void>((resolve) => (arrive = resolve));
  const live = await (await device((send) => held.then(send), 600)).open();
  const playing = live.play({ type: 'roll' });
  await suite.server.kill('SIGKILL');
  suite.server.stayDown(600_000);
  await suite.server.resumeInProcess();
  await until(live, ({ frames }) => frames.at(-1)!.event.type === 'ClockExtended');
  arrive();
  expect([await playing, live.snapshot().game.rolls]).toEqual([null, 1]);
});

test('a read tells a newcomer who they are, though a later read is still on its way', async () => {
  const { server, ada, bob } = suite;
  const { id } = await ada.create({ seats: [LOCAL, OPEN] });
  let [token, hold] = [null as string | null, null as Promise<void> | null];
  class Slow extends Client {
    override async request(...args: Parameters<Client['request']>) {
      await hold;
      return super.request(...args);
    }
  }
  const client = new Slow({ server: server.url, token: () => token, webSocket: WebSocket });
  const session = (await LiveGame.open(client, memoryStore(), id))!;
  await bob.call('joinGame', { gameId: id });
  await until(session, ({ game }) => game.version === 2);
  token = bob.token;
  const first = session.reload();
  let release!: () => void;
  hold = new Promise((resolve) => (release = resolve));
  const second = session.reload();
  await first;
  const { mySeats } = session.snapshot();
  release();
  await second;
  session.close();
  expect(mySeats).toEqual([1]);
});
