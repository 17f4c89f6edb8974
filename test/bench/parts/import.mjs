import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { percentile, under } from '../figures.mjs';
import { HttpLine } from '../lines.mjs';
import { scratchFolder } from '../measured-process.mjs';
import { RollbookTable, startRollbook } from '../rollbook.mjs';

const IMPORT = `mutation ($input: ImportResultsInput!) { importResults(input: $input) { importId newGames } }`;
const TAKE_BACK = `mutation ($clubId: ID!, $importId: ID!) { takeBackImport(clubId: $clubId, importId: $importId) { id } }`;
const WINS = 'query ($clubId: ID!) { club(id: $clubId) { standings { wins } } }';
const DAY_MS = 86_400_000;
const MOVE_MS = 20;

/** Ten games of four an evening, among 24 people. */
const gamesFrom = (year, count) =>
  Array.from({ length: count }, (_, number) => ({
    playedAt: new Date(Date.UTC(year, 0, 1) + Math.floor(number / 10) * DAY_MS).toISOString().slice(0, 10),
    scores: [0, 1, 2, 3].map((seat) => ({
      name: `Member ${((number * 5 + seat) % 24) + 1}`,
      score: 4000 + 2000 * seat + 50 * (number % 7),
    })),
  }));

function nextMove({ turn: { keeps, canBank } }) {
  return keeps[0] ? { type: 'setAside', dice: keeps[0].dice } : { type: canBank ? 'bank' : 'roll' };
}

/** How long some work takes, and how long another player's moves take meanwhile. */
async function beside(table, work) {
  const began = performance.now();
  let seconds;
  const done = work().finally(() => (seconds = (performance.now() - began) / 1000));
  const waits = [];
  for (; seconds === undefined; await setTimeout(MOVE_MS)) {
    if (!table.position?.turn) await table.begin();
    const sentAt = performance.now();
    await table.move(nextMove(table.position));
    waits.push(performance.now() - sentAt);
  }
  await done;
  return { seconds, p50: percentile(waits, 50), p99: percentile(waits, 99), slowest: Math.max(...waits) };
}

export async function measure({ quick, cpuProf }) {
  const count = quick ? 500 : 5000;
  const node = await startRollbook(scratchFolder(), { ROLLBOOK_RATE_LIMIT: 'on' });
  const line = new HttpLine(node.url, (await node.signUp()).token);
  const table = new RollbookTable(new HttpLine(node.url, (await node.signUp()).token));
  const { id: clubId } = await line.ask('mutation { createClub(name: "Fridays") { id } }');
  let importId;

  async function requireWins(expected) {
    const { standings } = await line.ask(WINS, { clubId });
    const wins = standings.reduce((sum, each) => sum + each.wins, 0);
    if (wins !== expected) throw new Error(`The standings hold ${wins} wins, and not ${expected}.`);
  }
  const bring = (games, wins) => async () => {
    ({ importId } = await line.ask(IMPORT, { input: { clubId, games } }));
    await requireWins(wins);
  };

  const rows = [];
  if (cpuProf) await node.server.ask('startProfile');
  for (const [what, work] of [
    ['Nothing', () => setTimeout(quick ? 500 : 3000)],
    ['An import to a new club', bring(gamesFrom(2020, count), count)],
    ['The same again', bring(gamesFrom(2020, count), count)],
    ['As many earlier games', bring(gamesFrom(2010, count), 2 * count)],
    ['Taking those back', () => line.ask(TAKE_BACK, { clubId, importId }).then(() => requireWins(count))],
  ])
    rows.push({ what, ...(await beside(table, work)) });
  if (cpuProf) {
    mkdirSync(cpuProf, { recursive: true });
    await node.server.ask('saveProfile', join(cpuProf, 'import.cpuprofile'));
  }
  line.close();
  table.close();
  await node.stop();
  const games = `${count.toLocaleString('en')} games`;
  return {
    title: `Importing ${games}`,
    columns: {
      what: 'Work',
      seconds: 'Seconds',
      p50: "Others' moves: p50, ms",
      p99: 'p99, ms',
      slowest: 'Slowest, ms',
    },
    rows,
    targets: [
      under(`An import of ${games}, until they are in the standings`, rows[1].seconds, 10, 's'),
      under('The same before as many later ones', rows[3].seconds, 10, 's'),
      under("Others' moves beside those, at p99", Math.max(rows[1].p99, rows[3].p99), 50, 'ms'),
    ],
  };
}
