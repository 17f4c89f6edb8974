import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import Database from 'better-sqlite3';
import { until } from '../nodes/two-nodes.js';
import { Api, EVENT, LOCAL, OPEN } from '../support/api.js';
import { ROOT, tempFolder } from '../support/server.js';
import { idsOf, useServer } from './setup.js';

const suite = useServer();
const ENTRY = `cursor gameId event { ${EVENT} }`;

const page = async (after?: string | null, first = 100) =>
  (
    await suite.visitor.request(
      `query ($after: String, $first: Int) { log(after: $after, first: $first) { nodes { ${ENTRY} } endCursor hasNextPage } }`,
      { after, first },
    )
  ).log;

async function wholeLog(first: number, after = null) {
  const entries = [];
  for (let more = true; more;) {
    const { nodes, ...rest } = await page(after, first);
    entries.push(...nodes);
    ({ endCursor: after, hasNextPage: more } = rest);
  }
  return entries;
}

async function winAgainstBob(input = {}) {
  const id = await suite.ada.begin({ seats: [LOCAL, OPEN], ...input }, [suite.bob]);
  await suite.bob.move('resign', id);
  return id;
}

test('the log holds each event of each listed game once, in order, from any cursor, and nothing else', async () => {
  const { ada, visitor } = suite;
  const hidden = await ada.begin({ listed: false, dice: 'TABLE' });
  const live = await ada.begin({ seats: [{ ...LOCAL, name: 'Given' }] });
  await ada.score(hidden, ...Array(20).fill(50));
  const over = await winAgainstBob();
  await ada.move('roll', live);
  await ada.move('resign', hidden);
  visitor.heard = [];
  const entries = await wholeLog(1000);
  const eventsOf = (id: string) => entries.filter(({ gameId }) => gameId === id).map(({ event }) => event);
  expect([eventsOf(live), eventsOf(over)]).toEqual([
    (await ada.record(live)).events,
    (await ada.record(over)).events,
  ]);
  expect(entries.map(({ gameId }) => gameId).filter((id, at, all) => id !== all[at - 1])).toEqual([
    live,
    over,
    live,
  ]);
  expect([await wholeLog(1), await wholeLog(3), await wholeLog(2, entries[4].cursor)]).toEqual([
    entries,
    entries,
    entries.slice(5),
  ]);
  const last = entries.at(-1).cursor;
  expect(await page(last)).toEqual({ nodes: [], endCursor: last, hasNextPage: false });
  expect(visitor.heard.join()).not.toMatch(new RegExp(`${hidden}|tokenHash|salt|receipt|Given`));
});

test('the subscription gives stored and then live entries', async () => {
  const before = await wholeLog(1000);
  const log = suite.visitor.subscribe(`subscription ($after: String) { log(after: $after) { ${ENTRY} } }`, {
    after: before.at(-3).cursor,
  });
  await winAgainstBob({ listed: false });
  await winAgainstBob();
  for (const entry of (await wholeLog(1000)).slice(before.length - 2))
    expect(await log.next()).toEqual(entry);
  await log.close();
});

test('a cursor that is malformed, or that names no event here, is refused', async () => {
  const [{ cursor }] = (await page()).nodes;
  await expect(page('7')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  await expect(page(cursor.replace('.1.', '.2.'))).rejects.toMatchObject({ code: 'CONFLICT' });
  await expect(
    suite.visitor.subscribe('subscription { log(after: "") { cursor } }').next(),
  ).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
});

test('the example keeps its own table through a kill and a restart of the server', async () => {
  const file = join(tempFolder(), 'wins.db');
  async function runUntil(last: () => Promise<string>) {
    const child = spawn(process.execPath, [join(ROOT, 'examples/wins.mjs'), suite.server.url, file]);
    let output = '';
    child.stdout.on('data', (text) => (output += text));
    try {
      const id = await last();
      await until(async () => output.includes(id));
    } finally {
      child.kill('SIGKILL');
      await once(child, 'close');
    }
  }
  await runUntil(winAgainstBob);
  await winAgainstBob();
  await runUntil(() => suite.server.restart().then(() => winAgainstBob()));
  const wins = new Database(file).prepare('select * from wins order by wins').all();
  expect(wins).toEqual([
    { player: suite.bob.id, games: 5, wins: 0 },
    { player: suite.ada.id, games: 5, wins: 5 },
  ]);
});

test('games can be listed by time, creator and club', async () => {
  const cy = await Api.signUp(suite.server);
  const { id: clubId } = await cy.call('createClub', { name: 'Fridays' });
  const early = (await cy.create({ seats: [OPEN] })).id;
  const { createdAt } = await cy.game(early, 'createdAt');
  await until(async () => new Date().toISOString() > createdAt);
  const late = (await cy.create({ clubId, listed: false })).id;
  const time = (await cy.game(late, 'createdAt')).createdAt;
  const list = async (by: Api, args: string) =>
    idsOf((await by.request(`{ games(${args}) { nodes { id } } }`)).games);
  const creator = `creatorId: "${cy.id}"`;
  expect([
    await list(cy, creator),
    await list(suite.visitor, creator),
    await list(suite.visitor, `clubId: "${clubId}"`),
  ]).toEqual([[late, early], [early], [late]]);
  expect([await list(cy, `since: "${time}"`), await list(cy, `${creator}, until: "${time}"`)]).toEqual([
    [late],
    [early],
  ]);
  await expect(list(cy, 'since: "last week"')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
});
