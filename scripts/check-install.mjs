// Installs Rollbook as docs/operators/installing.md says, outside the checkout, on each Node.js and npm, and tries each installation.
// The git URL gives the latest commit; the other ways give the files as they stand.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { addressOf, tryInstalled } from './try-installed.mjs';

const CHECKOUT = join(import.meta.dirname, '..');

/** Each Node.js comes from conda-forge, with the npm that it ships unless another is named. */
const MATRIX = {
  node20: { node: 20 },
  node22: { node: 22 },
  node24: { node: 24 },
  node26: { node: 26 },
  npm12: { node: 26, npm: 12 },
};
const TOOLS = { ...MATRIX, current: {} };

function run([command, ...args], cwd, env) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  if (error) throw error;
  assert.ok(status === 0, `${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  assert.doesNotMatch(stderr, /EBADENGINE/);
  return stdout.trim();
}

/** The environment of a user's shell that has these tools, without what "npm run" has added to ours. */
function shellWith({ node, npm }, folder) {
  const ours = /^(ROLLBOOK_|npm_(?!config_(registry|cache|userconfig)$))/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name)));
  env.PATH = env.PATH.split(delimiter)
    .filter((path) => !path.includes('node_modules'))
    .join(delimiter);
  const use = (prefix) => (env.PATH = join(prefix, 'bin') + delimiter + env.PATH);
  if (node) {
    const prefix = join(folder, 'node');
    run(['micromamba', 'create', '-y', '-p', prefix, '-c', 'conda-forge', `nodejs=${node}`], folder, env);
    use(prefix);
    env.npm_config_nodedir = prefix;
  }
  if (npm) {
    const prefix = join(folder, 'npm');
    run(['npm', 'install', '--global', '--prefix', prefix, `npm@${npm}`], folder, env);
    use(prefix);
  }
  return env;
}

function copyCheckout(to) {
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const file of execFileSync('git', listing, { cwd: CHECKOUT, encoding: 'utf8' }).split('\0')) {
    if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(to, file));
  }
}

/** Runs "npm start" until it has served the page. */
async function startOnce(cwd, env) {
  // In a process group, as at a terminal: a signal to npm alone may not reach the server.
  const npm = spawn('npm', ['start', '--', '--port', '0'], { cwd, env, detached: true });
  const closed = once(npm, 'close');
  const stop = () => npm.exitCode === null && process.kill(-npm.pid, 'SIGTERM');
  const interrupt = () => (stop(), process.exit(130));
  process.once('SIGINT', interrupt);
  let progress = '';
  npm.stderr.setEncoding('utf8').on('data', (text) => (progress += text));
  try {
    const url = await addressOf(npm).catch((error) => assert.fail(error.message + progress));
    assert.match(await (await fetch(url)).text(), /<script/);
    assert.match(progress, /Installing packages/);
    assert.doesNotMatch(progress, /EBADENGINE/);
  } finally {
    process.off('SIGINT', interrupt);
    stop();
    await closed;
  }
}

/** Each installs into `folder`, and gives the paths of the command and the package. */
const WAYS = {
  async start(folder, env) {
    copyCheckout(folder);
    await startOnce(folder, env);
    run(['npm', 'run', 'play', '--', '--help'], folder, env);
    const lock = (root) => readFileSync(join(root, 'package-lock.json'), 'utf8');
    assert.ok(lock(folder) === lock(CHECKOUT), 'npm start changed the lock.');
    return { command: join(folder, 'dist/apps/cli/src/main.js'), root: folder };
  },
  tarball(folder, env) {
    const clone = join(folder, 'clone');
    copyCheckout(clone);
    run(['npm', 'pack'], clone, env);
    const file = readdirSync(clone).find((name) => name.endsWith('.tgz'));
    run(['npm', 'install', '--global', '--loglevel=error', '--prefix', folder, `./${file}`], clone, env);
    rmSync(clone, { recursive: true });
    return { command: join(folder, 'bin/rollbook'), root: join(folder, 'lib/node_modules/rollbook') };
  },
  git(folder, env) {
    writeFileSync(join(folder, 'package.json'), '{}');
    const url = `git+${pathToFileURL(CHECKOUT)}`;
    run(['npm', 'install', '--allow-git=root', '--loglevel=error', url], folder, env);
    return {
      command: join(folder, 'node_modules/.bin/rollbook'),
      root: join(folder, 'node_modules/rollbook'),
    };
  },
};

async function check(way, folder, env) {
  mkdirSync(folder);
  const began = Date.now();
  const installed = await WAYS[way](folder, env);
  const seconds = Math.round((Date.now() - began) / 1000);
  const { version } = createRequire(join(installed.root, 'package.json'))('better-sqlite3/package.json');
  const node = parseInt(run(['node', '--print', 'process.versions.node'], folder, env));
  assert.equal(parseInt(version), node < 22 ? 12 : 13, `npm took better-sqlite3 ${version}.`);
  const summary = await tryInstalled(installed, folder, env);
  rmSync(folder, { recursive: true });
  return `installed in ${seconds} s with better-sqlite3 ${version}, ${summary}`;
}

const named = process.argv.slice(2);
const namedAmong = (choices) => Object.keys(choices).filter((name) => named.includes(name));
if (named.some((name) => !Object.hasOwn(TOOLS, name) && !Object.hasOwn(WAYS, name))) {
  const usage = Object.keys({ ...TOOLS, ...WAYS }).map((name) => `[${name}]`);
  console.error(`Usage: npm run check:install -- ${usage.join(' ')}`);
  process.exit(2);
}

function defaultTools() {
  if (!spawnSync('micromamba', ['--version']).error) return Object.keys(MATRIX);
  console.log('The matrix needs micromamba on the PATH. Checking only the current Node.js and npm.');
  return ['current'];
}

const tools = namedAmong(TOOLS).length > 0 ? namedAmong(TOOLS) : defaultTools();
const ways = namedAmong(WAYS).length > 0 ? namedAmong(WAYS) : Object.keys(WAYS);
const scratch = mkdtempSync(join(tmpdir(), 'rollbook-install-'));
const failed = [];
for (const name of tools) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  const env = shellWith(TOOLS[name], folder);
  const [node, npm] = ['node', 'npm'].map((tool) => run([tool, '--version'], folder, env));
  console.log(`${name}: Node.js ${node} with npm ${npm}`);
  for (const way of ways) {
    try {
      console.log(`${name} ${way}: ${await check(way, join(folder, way), env)}`);
    } catch (error) {
      failed.push(`${name} ${way}`);
      console.error(`${name} ${way}: FAILED, and kept in ${join(folder, way)}\n`, error);
    }
  }
}
if (failed.length > 0) {
  console.error(`Failed: ${failed.join(', ')}`);
  process.exit(1);
}
rmSync(scratch, { recursive: true });
