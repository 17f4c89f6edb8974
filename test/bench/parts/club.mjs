import { randomBytes } from 'node:crypto';
import { openKeyring, openStorage, readSettings } from '../../../dist/apps/game-service/src/index.js';
import { streams } from '../../../dist/libs/read-models/src/index.js';
import { gameCreated, games, records } from '../engine.mjs';
import { alternate, atMost, median } from '../figures.mjs';
import { HttpLine } from '../lines.mjs';
import { scratchFolder } from '../measured-process.mjs';
import { startRollbook } from '../rollbook.mjs';

const NAMES = Array.from({ length: 12 }, (_, index) => `Member ${index + 1}`);
const SEATS = 4;
const AT_ONCE = 200;
const HOUR_MS = 3_600_000;
const STANDINGS = `query ($id: ID!, $since: String) {
  club(id: $id) { standings(since: $since) { member { name } games wins points } } }`;

const timeOf = (number) => new Date(Date.UTC(2020, 0, 1) + number * HOUR_MS).toISOString();

async function makeClub(folder) {
  const node = await startRollbook(folder);
  const { token, player } = await node.signUp();
  const line = new HttpLine(node.url, token);
  const { id } = await line.ask('mutation { createClub(name: "Fridays") { id } }');
  const add =
    'mutation ($id: ID!, $names: [String!]!) { addMembers(clubId: $id, names: $names) { members { id name } } }';
  const { members } = await line.ask(add, { id, names: NAMES });
  line.close();
  await node.stop();
  return { id, members, organiser: player.id };
}

/** One round of stated turns, the last of which wins. It is stored as the service would store it. */
function gameOf({ id: clubId, members, organiser }, signer, number) {
  const at = timeOf(number);
  const seated = Array.from({ length: SEATS }, (_, seat) => members[(number * 5 + seat) % members.length]);
  const created = {
    ...gameCreated('farkle-tavern', Array(SEATS).fill(organiser), { commitment: null, secretId: null }),
    at,
  };
  const events = [created];
  const turns = seated.map((_, seat) => ({
    type: 'scoreTurn',
    seat,
    points: seat === SEATS - 1 ? 4000 : 500,
  }));
  for (const command of [{ type: 'start' }, ...turns])
    events.push(...games.decide(games.fold(events), command, { at }).events);
  const seating = { clubId, names: seated.map(({ name }) => name), members: seated.map(({ id }) => id) };
  const id = randomBytes(16).toString('hex');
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

/** A server whose one club has played this many games. */
async function servedClub(count) {
  const folder = scratchFolder();
  const club = await makeClub(folder);
  const settings = readSettings({ data: folder }, {});
  const { store, readModels, close } = await openStorage(settings, { create: false });
  const { signer } = openKeyring(settings, { create: false });
  for (let from = 0; from < count; from += AT_ONCE)
    await Promise.all(
      Array.from({ length: AT_ONCE }, (_, index) => store.append(...gameOf(club, signer, from + index))),
    );
  for (const projector of readModels.projectors) await projector.catchUp();
  await close();
  const node = await startRollbook(folder);
  return { ...club, count, node, line: new HttpLine(node.url) };
}

async function timeStandings({ id, line, count }, share) {
  const sentAt = performance.now();
  const { standings } = await line.ask(STANDINGS, {
    id,
    since: share < 1 ? timeOf(count * (1 - share)) : null,
  });
  const ms = performance.now() - sentAt;
  const wins = standings.reduce((sum, line) => sum + line.wins, 0);
  if (wins !== count * share) throw new Error(`The standings hold ${wins} wins, and not ${count * share}.`);
  return ms;
}

export async function measure({ quick }) {
  const count = quick ? 200 : 1000;
  const clubs = [await servedClub(count), await servedClub(10 * count)];
  await alternate(200, clubs, (club) => timeStandings(club, 1));
  const rows = [];
  for (const [what, share] of [
    ['All time', 1],
    ['The later half', 0.5],
  ]) {
    const [smallMs, largeMs] = (await alternate(200, clubs, (club) => timeStandings(club, share))).map(
      median,
    );
    rows.push({ what, smallMs, largeMs, ratio: largeMs / smallMs });
  }
  for (const { line, node } of clubs) {
    line.close();
    await node.stop();
  }
  const [small, large] = clubs.map((club) => club.count.toLocaleString('en'));
  return {
    title: "A club's standings",
    columns: { what: 'Span', smallMs: `${small} games, ms`, largeMs: `${large} games, ms`, ratio: 'Ratio' },
    rows,
    targets: [
      atMost(
        `A club's standings: ${large} games against ${small}`,
        Math.max(...rows.map(({ ratio }) => ratio)),
        1.5,
        'x',
      ),
    ],
  };
}
