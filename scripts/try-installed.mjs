// What a user does with an installed Rollbook. Nothing here is imported from the checkout or the package.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

const GAME_TIME_MS = 5 * 60 * 1000;

export function addressOf(server) {
  return new Promise((resolve, reject) => {
    let output = '';
    server.stdout.setEncoding('utf8').on('data', (text) => {
      const address = /Rollbook is at (\S+)\n/.exec((output += text));
      if (address) resolve(address[1]);
    });
    server.once('error', reject).once('close', () => reject(new Error(`The server exited:\n${output}`)));
  });
}

async function signUp(url) {
  const headers = { 'content-type': 'application/json' };
  const api = async (query) => {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ query }),
    });
    const { data, errors } = await response.json();
    assert.equal(errors, undefined);
    return Object.values(data)[0];
  };
  headers.authorization = `Bearer ${(await api('mutation { signUp(name: "Ada") { token } }')).token}`;
  return api;
}

async function playMaster(api) {
  const { id } = await api(`mutation { createGame(input: {
    preset: "farkle-tavern", seats: [{ kind: LOCAL }, { kind: BOT, level: MASTER }] }) { id } }`);
  await api(`mutation { startGame(gameId: "${id}") { id } }`);
  const move = (name, input = '') =>
    api(`mutation { ${name}(input: { gameId: "${id}", ${input} }) { game { id } } }`);
  for (const deadline = Date.now() + GAME_TIME_MS; Date.now() < deadline; await setTimeout(50)) {
    const { position } = await api(
      `{ game(id: "${id}") { position { turn { seat canBank keeps { dice } } } } }`,
    );
    const { turn } = position;
    if (!turn) return id;
    if (turn.seat !== 0) continue;
    if (turn.keeps.length > 0) await move('setAside', `dice: [${turn.keeps[0].dice}]`);
    else if (turn.canBank) await move('bank');
    else await move('roll', `entropy: "${randomUUID()}"`);
  }
  throw new Error('The game against MASTER did not end.');
}

/** Every file that the pages name, and every asset that ships, since scripts load the rest. */
async function fetchWebApp(url, gameId, root) {
  const get = async (path) => {
    const response = await fetch(url + path);
    assert.equal(response.status, 200, path);
    return Buffer.from(await response.arrayBuffer());
  };
  const paths = new Set(readdirSync(join(root, 'dist/web/assets')).map((name) => `/assets/${name}`));
  for (const page of ['/', `/games/${gameId}/replay`, '/graphiql']) {
    const named = [...String(await get(page)).matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, path]) => path);
    assert.ok(
      named.some((path) => path.endsWith('.js')),
      `${page} loads no script`,
    );
    for (const path of named) paths.add(path);
  }
  for (const path of paths)
    assert.ok((await get(path)).equals(readFileSync(join(root, 'dist/web', path))), path);
  return paths.size;
}

/** Throws at the first thing that fails. Resolves to a summary. */
export async function tryInstalled({ command, root }, cwd, inherited) {
  const env = { ...inherited, ROLLBOOK_BOT_DELAY_MS: '0', ROLLBOOK_LOG_LEVEL: 'warn' };
  const rollbook = (args, input) => execFileSync(command, args, { cwd, env, input, encoding: 'utf8' });
  const server = spawn(command, ['serve', '--port', '0'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const url = await addressOf(server);
    const api = await signUp(url);
    const presets = await api('{ presets { id description } }');
    for (const { id, description } of presets) assert.ok(description, id);
    const tables = (folder) => readdirSync(join(folder, 'libs/tables/data'));
    assert.deepEqual(tables(root), tables(join(import.meta.dirname, '..')));

    const id = await playMaster(api);
    const { position, replay, analysis } = await api(`{ game(id: "${id}") {
      position { version } replay(first: 5000) { text } analysis { exact } } }`);
    assert.equal(replay.length, position.version);
    assert.ok(analysis.exact, 'The analysis did not use a solved table.');
    assert.ok(rollbook(['replay', id]).includes(replay.at(-1).text), 'The transcript lacks the ending.');
    const files = await fetchWebApp(url, id, root);

    const [{ key }] = await api('{ publicKeys { key } }');
    const verdicts = JSON.parse(rollbook(['verify', '-', '--json', '--key', key], rollbook(['export', id])));
    for (const check of ['chain', 'rules', 'dice', 'bots']) assert.equal(verdicts[check], 'PASSED', check);

    server.kill();
    assert.deepEqual(await once(server, 'close'), [0, null]);
    const { verdict, totals } = JSON.parse(rollbook(['audit', '--json']));
    assert.deepEqual([verdict, totals.passed], ['PASSED', 1]);
    return `played MASTER, replayed and audited ${position.version} events, and fetched ${files} files of the web app`;
  } finally {
    server.kill('SIGKILL');
  }
}
