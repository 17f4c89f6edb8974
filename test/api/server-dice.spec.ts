import { describe, expect, test } from '@jest/globals';
import { createHash } from 'node:crypto';
import { Api, BOT, cautious, FRAME, GAME, LOCAL, playToEnd } from '../support/api.js';
import { storedBytes, typesOf, testOnSqlite, useServer, useServerProcess } from './setup.js';

const SECRET = 'the-secret-of-a-server-under-test';
const suite = useServer({ ROLLBOOK_SECRET: SECRET });
const ending = (id: string, visitor = suite.visitor) => visitor.frames(id, 0, 'event { type }').rest();

describe('the computer', () => {
  test.each([
    ['farkle-classic', null],
    ['wimpout-300', null],
    ['zilch', { target: 2000, opening: 1000, penalty: null }],
    ['wimpout-strict', { target: 100, minimumBank: 50, ending: 'IMMEDIATE' }],
  ])('plays %s with house rules %j to the end, never refused', async (preset, houseRules) => {
    const id = await suite.ada.begin({ preset, houseRules, seats: [BOT, BOT] });
    await ending(id);
    const { events, refusals } = await suite.visitor.record(id);
    expect(events.at(-1)).toMatchObject({ type: 'GameEnded', data: { winner: expect.any(Number) } });
    expect(refusals).toEqual([]);
    const moves = events.filter(({ type }) => ['DiceRolled', 'DiceSetAside', 'PointsBanked'].includes(type));
    for (const { data } of moves) expect(data.strategy).toEqual(expect.any(String));
  });

  test("throws with a person's latest entropy, never its own", async () => {
    const id = await suite.ada.begin({ preset: 'farkle-tavern', seats: [LOCAL, BOT] });
    const sent: string[] = [];
    await playToEnd(id, [suite.ada], (turn) => {
      const move = cautious(turn);
      if (move[0] !== 'roll') return move;
      sent.push(`entropy ${sent.length}`);
      return ['roll', { entropy: sent.at(-1) }];
    });
    let latest = '';
    for (const { type, data } of (await suite.ada.record(id)).events) {
      if (type !== 'DiceRolled') continue;
      if (data.seat === 0) latest = sent.shift()!;
      expect(data.entropy).toBe(latest);
    }
    expect(sent).toEqual([]);
  });
});

describe('the computer, on a server that crashes,', () => {
  const crashing = useServerProcess({ ROLLBOOK_BOT_DELAY_MS: '100' });

  test('carries on, and nothing that was published is lost', async () => {
    const { server, ada, visitor } = crashing;
    const id = await ada.begin({ preset: 'farkle-tavern', seats: [BOT, BOT] });
    const frames = visitor.frames(id);
    const seen = [];
    while (seen.at(-1)?.type !== 'DiceSetAside') seen.push((await frames.next()).event);
    await frames.close();
    await server.kill('SIGKILL');
    const crashedAt = new Date().toISOString();
    server.env.ROLLBOOK_BOT_DELAY_MS = '0';
    await server.resumeInProcess();
    await ending(id, visitor);
    const { events } = await visitor.record(id);
    expect(events.slice(0, seen.length)).toEqual(seen);
    expect(events.at(-1).type).toBe('GameEnded');
    expect(events.at(-1).at > crashedAt).toBe(true);
  });
});

testOnSqlite("no response, subscription, log line or stored byte holds a running game's seed", async () => {
  const player = await Api.signUp(suite.server);
  player.heard = [];
  const id = await player.begin({ houseRules: { target: 100_000 }, seats: [LOCAL, BOT] });
  const frames = player.frames(id);
  const turns = player.subscribe(`subscription { myTurns { ${GAME} record } }`);
  for (let count = 0; count < 3; count++) {
    let { position } = await turns.next();
    const { number } = position.turn;
    while (position.turn.number === number) {
      const [name, details] = cautious(position.turn);
      ({ position } = (await player.move(name, id, details)).game);
    }
  }
  const { commitment, position } = await turns.next();
  await turns.close();
  await player.move('bank', id);
  await expect(player.move('roll', id, { expectedVersion: 1 })).rejects.toThrow();
  await player.request(`{ games { nodes { ${GAME} } } game(id: "${id}") { record replay { ${FRAME} } } }`);
  while ((await frames.next()).event.version < position.version);
  await frames.close();
  const exposed = () => ({
    heard: Buffer.from(player.heard!.join('\n')),
    logged: Buffer.from(suite.server.output),
    stored: storedBytes(suite.server),
  });
  const whileRunning = exposed();

  const { events } = await player.move('resign', id);
  const seed = Buffer.from(events.at(-1).data.seed, 'hex');
  expect(createHash('sha256').update(seed).digest('hex')).toBe(commitment);
  const forms = [
    seed,
    seed.toString('hex'),
    seed.toString('base64').slice(0, 42),
    seed.toString('base64url'),
    SECRET,
  ];
  const holders = (places: Record<string, Buffer>) =>
    Object.keys(places).filter((place) => forms.some((form) => places[place].includes(form)));
  expect(holders(whileRunning)).toEqual([]);
  // The same search does find the seed once it has been revealed.
  expect(holders(exposed())).toContain('heard');
});

test("a server without a game's secret is UNAVAILABLE to roll it, until the secret is back", async () => {
  const { server, ada } = suite;
  const id = await ada.begin();
  const before = await ada.game(id);
  server.env.ROLLBOOK_SECRET = `not-${SECRET}`;
  await server.restart();
  await expect(ada.move('roll', id)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect(await ada.game(id)).toEqual(before);
  server.env.ROLLBOOK_SECRET = SECRET;
  await server.restart();
  expect(typesOf((await ada.move('roll', id)).events)[0]).toBe('DiceRolled');
});
