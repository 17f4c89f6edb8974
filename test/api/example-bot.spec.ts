import { afterEach, expect, test } from '@jest/globals';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { until } from '../faults/waiting.js';
import { Api, BOT, OPEN } from '../support/api.js';
import { environment, ROOT } from '../support/server.js';
import { runIntoDebt, spendMoves, spendReserve } from '../support/spend.js';
import { useServer } from './setup.js';
import { auditOf, SOUND } from './tampering.js';

const suite = useServer();
let bot: ChildProcess;
afterEach(() => void bot.kill());

function startBot(gameIds: string[], settings?: Record<string, string>) {
  bot = spawn(process.execPath, [join(ROOT, 'examples/bot.mjs'), suite.server.url, ...gameIds], {
    env: environment(settings),
  });
  let said = '';
  bot.stderr!.on('data', (text) => (said += text));
  const exit = once(bot, 'close').then(([code]) => ({ code, said }));
  /** Fails at once, with the reason, if the bot gives up first. */
  const during = <T>(work: Promise<T>) =>
    Promise.race([work, exit.then(() => Promise.reject(new Error(said)))]);
  return { exit, during };
}

async function frameWhere(id: string, found: (frame: { event: { type: string } }) => boolean) {
  const frames = suite.visitor.frames(id, 0, 'event { type }');
  while (!found(await frames.next()));
  await frames.close();
}

test('signs up, joins games of both kinds and plays them to the end without a refusal', async () => {
  const { ada } = suite;
  const games = [
    await ada.create({ preset: 'farkle-tavern', houseRules: { target: 1500 }, seats: [OPEN, BOT] }),
    await ada.create({ preset: 'wimpout-300', houseRules: { target: 100 }, seats: [OPEN] }),
  ];
  const play = async ({ id }: { id: string }) => {
    await frameWhere(id, ({ event }) => event.type === 'SeatTaken');
    await ada.lobby('startGame', id);
    await ada.frames(id, 0, 'text').rest();
    expect(await auditOf(ada, id)).toMatchObject({ ...SOUND, refusals: [] });
    expect((await ada.record(id)).names[0]).toBe('Example bot');
  };
  await startBot(games.map(({ id }) => id)).during(Promise.all(games.map(play)));
});

test('with a token, takes up a game that was waiting, and outlasts a restart of the server', async () => {
  const { server, ada, bob } = suite;
  const solo = { preset: 'farkle-tavern', houseRules: { target: 500 } };
  const waiting = await bob.begin(solo);
  const { during } = startBot([], { ROLLBOOK_TOKEN: bob.token! });
  await during(ada.frames(waiting, 0, 'text').rest());
  await server.restart();
  const later = await bob.begin(solo);
  await during(ada.frames(later, 0, 'text').rest());
  expect((await ada.game(later)).position.winner).toBe(0);
});

test('waits out a rate limit', async () => {
  const player = await Api.signUp(suite.server);
  const id = await player.begin({ houseRules: { target: 50 } });
  await spendMoves(player);
  await startBot([], { ROLLBOOK_TOKEN: player.token! }).during(player.frames(id, 0, 'text').rest());
  expect((await player.game(id)).position.winner).toBe(0);
});

test('says that it waits when its subscription is refused, and subscribes again', async () => {
  const player = await Api.signUp(suite.server);
  const id = await player.begin({ houseRules: { target: 50 } });
  await runIntoDebt(suite.server);
  await spendReserve(player);
  const hurry = `import timers from 'node:timers/promises';
    import { syncBuiltinESMExports } from 'node:module';
    const wait = timers.setTimeout;
    timers.setTimeout = (ms) => wait(ms / 100);
    syncBuiltinESMExports();`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(hurry)}`;
  const { during } = startBot([], { ROLLBOOK_TOKEN: player.token!, NODE_OPTIONS });
  let printed = '';
  bot.stdout!.on('data', (text) => (printed += text));
  await during(until(() => printed.includes('\n')));
  expect(printed).toMatch(/^RATE_LIMITED: waiting \d\d+ s\n/);
  // A server counts from its start.
  await suite.server.restart();
  await during(player.frames(id, 0, 'text').rest());
  expect((await player.game(id)).position.winner).toBe(0);
});

test('says why it cannot join', async () => {
  expect(await startBot(['nowhere']).exit).toEqual({ code: 1, said: 'There is no game with this id.\n' });
});
