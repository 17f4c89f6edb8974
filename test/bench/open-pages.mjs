// A tournament's or a club's open pages, each doing as the web app does. They are a process of their own, at a low priority,
// since they stand for phones. It prints what they got, as JSON.
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { setPriority } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { openSocket, subscribe } from './raw-socket.mjs';

const { url, id, pages, seconds, memberIds } = JSON.parse(process.argv[2]);
/** As in the web app's use-changes.ts. */
const PAUSE_MS = 1000;
const CHANGES = 'subscription Changes($id: ID!) { changes(id: $id) }';
const documents = ['tournaments/documents', 'clubs/documents', 'lobby/listings']
  .map((file) => readFileSync(new URL(`../../apps/web/src/features/${file}.ts`, import.meta.url), 'utf8'))
  .join('');
const counts = { answered: 0, refused: 0 };

/** A query of the web app's, with the fragment that it spreads. */
function queryNamed(name) {
  const [query] = new RegExp(`query ${name}\\([^\`]+`).exec(documents);
  const spread = /\.\.\.(\w+)/.exec(query)?.[1];
  const [fragment] = spread ? new RegExp(`fragment ${spread} [^\`]+`).exec(documents) : [''];
  return query + fragment.replace('@_unmask', '');
}

/** What a page reads each time. Each page of a club is another member's. */
function bodiesOf(page) {
  const body = (name, more) => JSON.stringify({ query: queryNamed(name), variables: { id, ...more } });
  if (!memberIds) return [body('Tournament')];
  const same = ['Club', 'OwnPartInClub', 'Standings', 'History', 'ClubGames'].map((name) => body(name));
  return [...same, body('HeadToHead', { memberId: memberIds[page] })];
}

function read(agent, body) {
  const options = { method: 'POST', headers: { 'content-type': 'application/json' }, agent };
  return new Promise((resolve, reject) => {
    // A refusal may also come with status 200, as an error on a field.
    const hear = (response) => {
      response.once('data', (start) => {
        counts[start.toString('utf8', 0, 9) === '{"data":{' ? 'answered' : 'refused'] += 1;
      });
      response.on('end', resolve);
    };
    request(`${url}/graphql`, options, hear).on('error', reject).end(body);
  });
}

async function openPage(bodies) {
  const agent = new Agent({ keepAlive: true, timeout: 60_000 });
  const readAll = () => Promise.all(bodies.map((body) => read(agent, body)));
  await readAll();
  const socket = await openSocket(url);
  let [pausedUntil, due] = [0, false];
  socket.on('message', async (message) => {
    if (!message.includes('"changes"')) throw new Error(`A page was told ${message}`);
    if (due) return;
    due = true;
    await setTimeout(Math.max(pausedUntil - performance.now(), 0));
    [pausedUntil, due] = [performance.now() + PAUSE_MS, false];
    await readAll();
  });
  subscribe(socket, 1, CHANGES, { id });
}

setPriority(10);
for (let opened = 0; opened < pages; opened++) await openPage(bodiesOf(opened));
process.stdout.write('\n');
await setTimeout(seconds * 1000);
process.stdout.write(JSON.stringify(counts), () => process.exit(0));
