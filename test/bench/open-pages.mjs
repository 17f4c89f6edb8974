// A tournament's open pages, each doing as the web app does. They are a process of their own, at a low priority,
// since they stand for phones. It prints what they got, as JSON.
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { setPriority } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { openSocket, subscribe } from './raw-socket.mjs';

const { url, id, pages, seconds } = JSON.parse(process.argv[2]);
/** As in the web app's use-changes.ts. */
const PAUSE_MS = 1000;
const CHANGES = 'subscription Changes($id: ID!) { changes(id: $id) }';
const documents = readFileSync(
  new URL('../../apps/web/src/features/tournaments/documents.ts', import.meta.url),
  'utf8',
);
const query = [/query Tournament\([^`]+/, /fragment Pairing [^`]+/]
  .map((pattern) => pattern.exec(documents)[0].replace('@_unmask', ''))
  .join('');
const body = JSON.stringify({ query, variables: { id } });
const counts = { answered: 0, refused: 0 };

function read(agent) {
  const options = { method: 'POST', headers: { 'content-type': 'application/json' }, agent };
  return new Promise((resolve, reject) => {
    // A refusal may also come with status 200, as an error on a field.
    const hear = (response) => {
      response.once('data', (start) => {
        counts[start.toString('utf8', 0, 22) === '{"data":{"tournament":' ? 'answered' : 'refused'] += 1;
      });
      response.on('end', resolve);
    };
    request(`${url}/graphql`, options, hear).on('error', reject).end(body);
  });
}

async function openPage() {
  const agent = new Agent({ keepAlive: true, timeout: 60_000 });
  await read(agent);
  const socket = await openSocket(url);
  let [pausedUntil, due] = [0, false];
  socket.on('message', async (message) => {
    if (!message.includes('"changes"')) throw new Error(`A page was told ${message}`);
    if (due) return;
    due = true;
    await setTimeout(Math.max(pausedUntil - performance.now(), 0));
    [pausedUntil, due] = [performance.now() + PAUSE_MS, false];
    await read(agent);
  });
  subscribe(socket, 1, CHANGES, { id });
}

setPriority(10);
for (let opened = 0; opened < pages; opened++) await openPage();
process.stdout.write('\n');
await setTimeout(seconds * 1000);
process.stdout.write(JSON.stringify(counts), () => process.exit(0));
