import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { idsOf, ONE_SCORES, useSqliteServer } from '../api/setup.js';
import { auditOf, forge, inDatabase } from '../api/tampering.js';
import { Api, LOCAL, OPEN } from '../support/api.js';
import { rollbook, ROOT, tempFolder, TestServer } from '../support/server.js';

const suite = useSqliteServer();
const DAMAGED = { code: 'UNAVAILABLE', message: expect.stringContaining('damaged') };

async function loseLastEvent(stream: string) {
  // So that the log's own last row stays.
  await Api.signUp(suite.server);
  const { changes } = inDatabase(suite.server, (database) =>
    database
      .prepare('delete from events where position = (select max(position) from events where stream = ?)')
      .run(stream),
  );
  expect(changes).toBe(1);
}

describe('a stream that has lost its tail gives an error, and is not tried for ever', () => {
  test("a game's refusals", async () => {
    const id = await suite.ada.begin();
    await suite.ada.move('bank', id);
    await loseLastEvent(`refusals-${id}`);
    await expect(suite.ada.move('bank', id)).rejects.toMatchObject(DAMAGED);
    expect((await suite.ada.move('roll', id)).refusal).toBeNull();
  });

  test.each(['another move', 'the same move again'])(
    'a game, which then takes nothing more: found by %s',
    async (how) => {
      const { ada, server } = suite;
      const id = await ada.begin({ dice: 'TABLE' });
      const roll = () => ada.move('roll', id, { ...ONE_SCORES, commandId: 'first' });
      await roll();
      await loseLastEvent(`game-${id}`);
      await expect(how === 'another move' ? ada.move('resign', id) : roll()).rejects.toMatchObject(DAMAGED);
      await expect(ada.move('bank', id)).rejects.toMatchObject(DAMAGED);
      expect((await ada.record(id)).refusals).toEqual([]);
      expect(server.output).toMatch(new RegExp(`game-${id}.*has lost its latest events`));
    },
  );

  test('a player', async () => {
    const cy = await Api.signUp(suite.server);
    await cy.request('mutation { rename(name: "Cy") { id } }');
    await loseLastEvent(`player-${cy.id}`);
    await expect(cy.request('mutation { rename(name: "Di") { id } }')).rejects.toMatchObject(DAMAGED);
  });
});

test('a game under newer rules is neither played, shown nor called unfair', async () => {
  const { ada, server } = suite;
  const id = await ada.begin({ dice: 'TABLE' });
  forge(server, id, ([created]) => void (created.data.rulesVersion = 99));
  await server.restart();
  const newer = { code: 'UNAVAILABLE', message: expect.stringContaining('newer release') };
  await expect(ada.move('roll', id, ONE_SCORES)).rejects.toMatchObject(newer);
  await expect(ada.game(id)).rejects.toMatchObject(newer);
  await expect(ada.frames(id).rest()).rejects.toMatchObject(newer);
  await expect(auditOf(ada, id)).rejects.toMatchObject(newer);
  expect((await ada.record(id)).events).toHaveLength(3);
});

test('leaving again changes nothing: for a guest, also after a restart and the start, and for the creator', async () => {
  const { ada, bob, server } = suite;
  const { id } = await ada.create({ seats: [LOCAL, OPEN] });
  await bob.lobby('joinGame', id);
  const left = await bob.lobby('leaveGame', id);
  await server.restart();
  expect(await bob.lobby('leaveGame', id)).toEqual(left);
  await (await Api.signUp(server)).lobby('joinGame', id);
  const { position } = await ada.lobby('startGame', id);
  expect((await bob.lobby('leaveGame', id)).position).toEqual(position);

  const other = (await ada.create()).id;
  const ended = await ada.lobby('leaveGame', other);
  expect(await ada.lobby('leaveGame', other)).toEqual(ended);
});

test('a cursor tells nothing but a game that its page has shown', async () => {
  const { ada, visitor } = suite;
  const older = (await ada.create()).id;
  await ada.create({ listed: false });
  const newer = (await ada.create()).id;
  const page = async (after?: string) =>
    (
      await visitor.request(
        'query ($after: String) { games(first: 1, after: $after) { nodes { id } endCursor } }',
        { after },
      )
    ).games;
  expect((await page()).endCursor).toBe(newer);
  expect(idsOf(await page(newer))).toEqual([older]);
  for (const guess of ['3', '0'.repeat(32)])
    await expect(page(guess)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
});

test('a store that holds nulls opens, and its audit names the one bad game and goes on', async () => {
  const fixture = join(ROOT, 'test/fixtures/rollbook-1-nulls');
  const { token, nullSeat, nullDie, sound } = JSON.parse(
    readFileSync(join(fixture, 'manifest.json'), 'utf8'),
  );
  const data = tempFolder();
  cpSync(join(fixture, 'data'), data, { recursive: true });
  const server = await TestServer.start({ data });
  try {
    const ada = new Api(server, token);
    expect(idsOf((await ada.request('{ games { nodes { id preset } } }')).games)).toEqual([sound, nullDie]);
    expect(await auditOf(ada, nullDie)).toMatchObject({
      findings: [],
      refusals: [{ move: { dice: [null] } }],
    });
    expect((await auditOf(ada, nullSeat)).findings[0].message).toContain('null as its kind of seat');
    const { code, stdout } = await rollbook(['audit', '--data', data]);
    expect(code).toBe(1);
    expect(stdout).toMatch(new RegExp(`FAILED +${nullSeat}[^]*PASSED +${nullDie}[^]*PASSED +${sound}`));
  } finally {
    await server.stop();
  }
});
