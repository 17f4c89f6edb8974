/* eslint-disable @typescript-eslint/no-explicit-any -- the client is watched, whatever it sends */
import { ApiError, Client, LiveGame, ME, type Snapshot } from '@rollbook/client';
import { afterEach, expect, jest, test } from '@jest/globals';
import { english } from '@rollbook/messages';
import WebSocket from 'ws';
import { Api } from '../support/api.js';
import { runIntoDebt, spendMoves, spendReserve } from '../support/spend.js';
import { useServer } from './setup.js';

const suite = useServer();
const PAUSE = /^The server asks for a pause\. Trying again in \d+ (second|minute)/;
let live: LiveGame | undefined;

afterEach(async () => {
  live?.close();
  jest.useRealTimers();
  // A server counts from its start.
  await suite.server.restart();
});

/** A new player's game. `sent` counts what the client sends, and `held` delays its first subscription. */
async function open(held: (player: Api) => Promise<unknown> = async () => {}) {
  const player = await Api.signUp(suite.server);
  const id = await player.begin();
  const sent = { moves: 0, subscriptions: 0 };
  const device: { token: string | null } = { token: player.token! };
  const refusals: ApiError[] = [];
  class Watched extends Client {
    override request(document: any, variables: any): Promise<any> {
      if (variables.input) sent.moves++;
      return super.request(document, variables);
    }
    override subscribe(document: any, variables: any, listener: any) {
      const error = (refusal: ApiError) => (refusals.push(refusal), listener.error(refusal));
      const ready = sent.subscriptions++ === 0 ? held(player) : Promise.resolve();
      const ending = ready.then(() => super.subscribe(document, variables, { ...listener, error }));
      return () => void ending.then((end) => end());
    }
  }
  const client = new Watched({ server: suite.server.url, token: () => device.token, webSocket: WebSocket });
  const items = new Map<string, string>();
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
  live = (await LiveGame.open(client, storage, id))!;
  return { player, device, id, client, live, sent, refusals };
}

const until = (live: LiveGame, holds: (now: Snapshot) => unknown) =>
  new Promise<void>((resolve) =>
    holds(live.snapshot()) ? resolve() : live.listen(() => holds(live.snapshot()) && resolve()),
  );

/** Only the client's timers: the server is outside Jest's sandbox. */
const holdTimers = () =>
  jest.useFakeTimers({
    doNotFake: ['Date', 'hrtime', 'nextTick', 'performance', 'queueMicrotask', 'setImmediate'],
  });

test('a move that meets a short limit says so, waits it out and is sent only once more', async () => {
  const { player, live, sent } = await open();
  await spendMoves(player);
  const playing = live.play({ type: 'roll' });
  await until(live, ({ trouble }) => trouble);
  expect(live.snapshot().busy).toBe(true);
  expect(english(live.snapshot().trouble!)).toMatch(PAUSE);
  expect(await playing).toBeNull();
  expect(live.snapshot()).toMatchObject({ busy: false, trouble: null, game: { rolls: 1 } });
  expect(sent.moves).toBe(2);
});

test('closing the game ends the wait', async () => {
  const { player, live, sent } = await open();
  await spendMoves(player);
  holdTimers();
  const playing = live.play({ type: 'roll' });
  await until(live, ({ trouble }) => trouble);
  live.close();
  expect(english((await playing)!.message)).toContain('Over the limit');
  expect(sent.moves).toBe(1);
});

test('a game goes on, though neither the address nor the player may read any more', async () => {
  const { player, id, live, sent } = await open();
  await player.move('roll', id);
  await until(live, ({ game }) => game.rolls === 1);
  await runIntoDebt(suite.server);
  await spendReserve(player);
  expect(await live.play({ type: 'resign' })).toBeNull();
  await until(live, ({ game }) => game.phase === 'FINISHED');
  expect([sent, live.snapshot().trouble]).toEqual([{ moves: 1, subscriptions: 1 }, null]);
});

test('a move that would wait over a minute is given back with the time to try again', async () => {
  const { player, device, client, live, sent } = await open();
  await runIntoDebt(suite.server);
  // Only a move with no token waits for its address.
  device.token = null;
  const refusal = await client.request(ME, {}).catch((error) => error);
  expect(refusal.code).toBe('RATE_LIMITED');
  expect(refusal.retryAfter).toBeGreaterThan(60);
  const failure = (await live.play({ type: 'roll' }))!;
  expect({ ...failure, message: english(failure.message) }).toEqual({
    rule: null,
    message: expect.stringMatching(/^Over the limit .* Try again in \d+ (seconds|minutes)\.$/),
  });
  expect([sent.moves, live.snapshot().busy]).toEqual([1, false]);

  device.token = player.token!;
  expect([await live.play({ type: 'roll' }), live.snapshot().game.rolls]).toEqual([null, 1]);
});

test('a refused subscription says so, and is made again when the server said', async () => {
  const { player, id, live, sent, refusals } = await open(async (player) => {
    await runIntoDebt(suite.server);
    await spendReserve(player);
    holdTimers();
  });
  await until(live, ({ trouble }) => trouble);
  expect(english(live.snapshot().trouble!)).toMatch(PAUSE);
  await jest.advanceTimersByTimeAsync(refusals[0]!.retryAfter! * 1000 - 1);
  expect(sent.subscriptions).toBe(1);

  await suite.server.restart();
  await player.move('roll', id);
  await jest.advanceTimersByTimeAsync(1);
  await until(live, ({ game }) => game.rolls === 1);
  expect([sent.subscriptions, live.snapshot().trouble]).toEqual([2, null]);
});
