import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { openKeyring, openStorage, readSettings } from '../../../dist/apps/game-service/src/index.js';
import { streams } from '../../../dist/libs/read-models/src/index.js';
import { besidePages } from '../beside-pages.mjs';
import { gameCreated, games, records } from '../engine.mjs';
import { atMost, percentile, under } from '../figures.mjs';
import { catchUpReactions } from '../fill.mjs';
import { HttpLine } from '../lines.mjs';
import { MeasuredProcess, scratchFolder } from '../measured-process.mjs';
import { RollbookTable, startRollbook } from '../rollbook.mjs';

const MEMBERS = 500;
const SEATS = 4;
/** The last turn of the last round wins. */
const TURNS = 10 * SEATS;
const AT_ONCE = 100;
const HOUR_MS = 3_600_000;
const MOVE_MS = 10;
const LOOK_MS = 250;
const PHONES = 60;
/** As when 15 tables all finish within a minute. */
const BETWEEN_RESULTS_MS = 4000;
const DEFAULT_LIMITS = { ROLLBOOK_RATE_LIMIT: 'on' };
const READER = fileURLToPath(new URL('../club-reader.mjs', import.meta.url));

async function makeClub(folder) {
  const node = await startRollbook(folder);
  const { token, player } = await node.signUp();
  const line = new HttpLine(node.url, token);
  const { id } = await line.ask('mutation { createClub(name: "Fridays") { id } }');
  const add =
    'mutation ($id: ID!, $names: [String!]!) { addMembers(clubId: $id, names: $names) { members { id name } } }';
  const names = Array.from({ length: MEMBERS }, (_, index) => `Member ${index + 1}`);
  const { members } = await line.ask(add, { id, names });
  line.close();
  await node.stop();
  return { id, members, organiser: player.id, token };
}

function playSheet(organiser) {
  const seed = { commitment: null, secretId: null };
  const events = [gameCreated('farkle-tavern', Array(SEATS).fill(organiser), seed)];
  const turns = Array.from({ length: TURNS }, (_, turn) => ({
    type: 'scoreTurn',
    seat: turn % SEATS,
    points: turn === TURNS - 1 ? 4000 : 300,
  }));
  for (const command of [{ type: 'start' }, ...turns])
    events.push(...games.decide(games.fold(events), command, { at: events[0].at }).events);
  return events;
}

/** The sheet at another time and between other people, as the service would store it. One game in ten has a guest. */
function gameOf({ id: clubId, members }, sheet, signer, number) {
  const at = new Date(Date.UTC(2020, 0, 1) + number * HOUR_MS).toISOString();
  const seated = Array.from({ length: SEATS }, (_, seat) =>
    seat === 0 && number % 10 === 0
      ? { id: null, name: 'A guest' }
      : members[(number * 7 + seat * (1 + (number % 101))) % MEMBERS],
  );
  const seating = { clubId, names: seated.map(({ name }) => name), members: seated.map(({ id }) => id) };
  const id = randomBytes(16).toString('hex');
  const events = sheet.map((event) => ({ ...event, at }));
  const stored = records.chain(records.emptyHead(id), events).map(({ hash, type, data }) => {
    const meta = {
      hash,
      ...(type === 'GameCreated' && seating),
      ...(type === 'GameEnded' && { signature: signer.sign(hash) }),
    };
    return { type, at, data, meta };
  });
  return [streams.game(id), 0, stored];
}

async function fill(folder, club, count) {
  const settings = readSettings({ data: folder }, {});
  const { store, readModels, close } = await openStorage(settings, { create: false });
  const { signer } = openKeyring(settings, { create: false });
  const sheet = playSheet(club.organiser);
  for (let from = 0; from < count; from += AT_ONCE)
    await Promise.all(
      Array.from({ length: AT_ONCE }, (_, index) =>
        store.append(...gameOf(club, sheet, signer, from + index)),
      ),
    );
  for (const projector of readModels.projectors) await projector.catchUp();
  await close();
  await catchUpReactions(folder);
}

function nextMove({ turn: { keeps, canBank } }) {
  return keeps[0] ? { type: 'setAside', dice: keeps[0].dice } : { type: canBank ? 'bank' : 'roll' };
}

/** What some work costs the server, and how long another player's moves take meanwhile. */
async function beside({ server }, table, work) {
  const before = await server.ask('usage');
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
  const { cpuMs, peakMb } = await server.ask('usage');
  return {
    seconds,
    cpuSeconds: (cpuMs - before.cpuMs) / 1000,
    peakMb,
    p50: percentile(waits, 50),
    p99: percentile(waits, 99),
  };
}

/** The most that the server holds during some work, over what it held before. Each look pauses it to collect garbage. */
async function heldDuring({ server }, work) {
  const before = (await server.ask('heap')).heapMb;
  let [most, running] = [before, true];
  const done = work().finally(() => (running = false));
  while (running) {
    await setTimeout(LOOK_MS);
    most = Math.max(most, (await server.ask('heap')).heapMb);
  }
  await done;
  return most - before;
}

/** Members keep the club's page open while results come in. */
async function besideMembers(node, { id, members, token }, seconds) {
  const table = new RollbookTable(new HttpLine(node.url, (await node.signUp()).token));
  const line = new HttpLine(node.url, token);
  const memberIds = members.slice(0, PHONES).map((member) => member.id);
  const scores = memberIds.slice(0, SEATS).map((memberId, score) => ({ memberId, score }));
  const record = 'mutation ($input: RecordResultInput!) { recordResult(input: $input) { id } }';
  await beside(node, table, () => setTimeout(2000));
  const { done, refused } = await besidePages(node, { id, memberIds, pages: PHONES, seconds }, (goesOn) =>
    beside(node, table, async () => {
      for (; goesOn(); await setTimeout(BETWEEN_RESULTS_MS))
        await line.ask(record, { input: { clubId: id, playedAt: new Date().toISOString(), scores } });
    }),
  );
  for (const each of [table, line]) each.close();
  return { what: `${PHONES} members' open pages`, ...done, refused };
}

export async function measure({ quick, cpuProf }) {
  const count = quick ? 500 : 5000;
  const folder = scratchFolder();
  const club = await makeClub(folder);
  await fill(folder, club, count);
  let node = await startRollbook(folder, DEFAULT_LIMITS);
  const table = new RollbookTable(new HttpLine(node.url, (await node.signUp()).token));
  const read = (what, expected) => () => {
    const job = { what, expected, url: node.url, id: club.id, memberId: club.members[1].id };
    return new MeasuredProcess([READER, JSON.stringify(job)]).finished();
  };

  await beside(node, table, () => setTimeout(2000));
  const [gamesCsv, turnsCsv] = [read('GAMES', count * SEATS), read('TURNS', count * TURNS)];
  const rows = [];
  if (cpuProf) await node.server.ask('startProfile');
  for (const [what, work] of [
    ['Nothing', () => setTimeout(quick ? 2000 : 5000)],
    ['20 histories at once', read('HISTORIES', count)],
    ['The Games CSV', gamesCsv],
    ['The Turns CSV', turnsCsv],
  ])
    rows.push({ what, ...(await beside(node, table, work)) });
  if (cpuProf) {
    mkdirSync(cpuProf, { recursive: true });
    await node.server.ask('saveProfile', join(cpuProf, 'history.cpuprofile'));
  }
  table.close();
  await node.stop();
  // A new node, since this address has by now spent most of a minute's cost.
  node = await startRollbook(folder, DEFAULT_LIMITS);
  const heldMb = await heldDuring(node, () => gamesCsv().then(turnsCsv));
  await node.stop();
  node = await startRollbook(folder, DEFAULT_LIMITS);
  const pages = await besideMembers(node, club, quick ? 8 : 60);
  await node.stop();
  const [quiet, histories] = rows;
  const size = `${MEMBERS} members and ${count.toLocaleString('en')} games`;
  return {
    title: `A club of ${size}, under the default limits`,
    columns: {
      what: 'Work',
      seconds: 'Seconds',
      cpuSeconds: 'CPU seconds',
      peakMb: 'Peak MB',
      p50: "Others' moves: p50, ms",
      p99: 'p99, ms',
    },
    rows: [...rows, pages],
    targets: [
      atMost(
        `Others' moves beside 20 histories of ${size}, p99 against quiet`,
        histories.p99 / quiet.p99,
        3,
        'x',
      ),
      atMost(
        `Others' moves beside ${PHONES} members' pages, p99 against quiet`,
        pages.p99 / quiet.p99,
        3,
        'x',
      ),
      atMost('Reads refused to those, at one address', pages.refused, 0, 'reads'),
      under("That club's Games and Turns CSV download, and add to the live heap", heldMb, 10, 'MB'),
    ],
  };
}
