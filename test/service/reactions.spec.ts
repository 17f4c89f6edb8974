import { expect, test } from '@jest/globals';
import { useSqliteServer } from '../api/setup.js';
import { auditOf, inDatabase, SOUND } from '../api/tampering.js';
import { until } from '../faults/waiting.js';
import { BOT } from '../support/api.js';
import { rollbook } from '../support/server.js';

const NEVER = { ROLLBOOK_BOT_DELAY_MS: '60000' };
const suite = useSqliteServer(NEVER);
const BOTS_ALONE = { seats: [BOT, BOT], houseRules: { target: 500 } };

const one = (query: string) => inDatabase(suite.server, (database) => database.prepare(query).pluck().get());
const checkpoint = () =>
  Number(one("select position from reaction_checkpoints where reaction = 'bots'") ?? 0);
const endOfLog = () => one('select max(position) from events');

async function restartWith(env: Record<string, string>) {
  suite.server.env = env;
  await suite.server.restart();
}

let id: string;
test("a checkpoint stops short of a bot's turn until it is played, and a rebuild plays none", async () => {
  const { ada, server } = suite;
  id = await ada.begin(BOTS_ALONE);
  const turn = endOfLog();
  await ada.begin();
  await until(() => checkpoint() === Number(turn) - 1);
  const before = endOfLog();
  expect(
    await rollbook(['rebuild', '--data', server.data], { env: { ROLLBOOK_BOT_DELAY_MS: '0' } }),
  ).toMatchObject({ code: 0 });
  expect(endOfLog()).toBe(before);
});

test('after a restart the bots play on, each move under the id of the event that caused it', async () => {
  await restartWith({ ROLLBOOK_BOT_DELAY_MS: '0' });
  const events = (await suite.ada.frames(id).rest()).map(({ event }) => event);
  expect(await auditOf(suite.ada, id)).toMatchObject({ ...SOUND, bots: 'PASSED', refusals: [] });
  const ids = inDatabase(suite.server, (database) =>
    database
      .prepare(`select meta ->> '$.receipt.key' as id from events where stream = ? and id is not null`)
      .pluck()
      .all(`game-${id}`),
  );
  const moves = events.filter(({ data }) => data.strategy);
  expect(ids).toEqual(moves.map(({ version }) => `bots:game-${id}:${version - 1}`));
  await until(() => checkpoint() === endOfLog());
});

test('a reaction of another version goes through the log again, and finds only what is still to do', async () => {
  await restartWith(NEVER);
  const waiting = await suite.ada.begin(BOTS_ALONE);
  const played = () => one(`select count(*) from events where stream = 'game-${id}'`);
  const before = played();
  await suite.server.halt();
  inDatabase(suite.server, (database) =>
    database.exec(`update reaction_checkpoints set version = 0, position = '${endOfLog()}'`),
  );
  await restartWith({ ROLLBOOK_BOT_DELAY_MS: '0' });
  expect((await suite.ada.frames(waiting).rest()).at(-1).event.type).toBe('GameEnded');
  expect(played()).toBe(before);
});
