// Shared by the other scripts. It decides whether to install the packages, so it cannot use one of them as its cache.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

process.chdir(join(import.meta.dirname, '..'));

const REMINDER_MS = 10_000;

function run(command, args, settings = {}) {
  const shell = process.platform === 'win32' && command === 'npm';
  const env = { ...process.env, ...settings };
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], shell, env });
  if (status !== 0) process.exit(status ?? 1);
}

// Without the log level, Node.js 20 gets a warning for each package that asks for 22.
const npm = (args, settings) => run('npm', [...args, '--loglevel=error', '--no-progress'], settings);

function filesIn(path) {
  if (!existsSync(path) || path.endsWith('.spec.ts')) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => (name === 'node_modules' ? [] : filesIn(join(path, name))));
}

function fingerprint({ inputs, key = '' }) {
  const hash = createHash('sha256').update(key);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

const isFresh = (step) => existsSync(step.stamp) && readFileSync(step.stamp, 'utf8') === fingerprint(step);

/** Runs a step unless its stamp shows that it has run on these very inputs. */
export function ensure(step) {
  if (isFresh(step)) return;
  rmSync(step.stamp, { force: true });
  step.make();
  writeFileSync(step.stamp, fingerprint(step));
}

/** Runs the stale ones among the steps named, side by side, and says how they are getting on. */
export async function ensureAll(...names) {
  const began = Date.now();
  const say = (text) => console.error(`${text} (${Math.round((Date.now() - began) / 1000)} s)`);
  const running = new Set(names.filter((name) => !isFresh(STEPS[name])));
  const remind = () => say(`Still working on ${[...running].map((name) => STEPS[name].title).join(', ')}`);
  const reminder = setInterval(remind, REMINDER_MS);
  const statuses = await Promise.all(
    [...running].map(async (name) => {
      const child = spawn(process.execPath, ['scripts/step.mjs', name], { stdio: ['ignore', 2, 2] });
      const [status] = await once(child, 'exit');
      running.delete(name);
      say(`${status === 0 ? 'Done with' : 'Failed on'} ${STEPS[name].title}`);
      return status;
    }),
  );
  clearInterval(reminder);
  if (statuses.some((status) => status !== 0)) process.exit(1);
}

const packages = {
  title: 'the packages',
  inputs: ['package-lock.json', 'node_modules/better-sqlite3/package.json'],
  key: process.versions.modules,
  stamp: 'node_modules/.rollbook-packages',
  make() {
    console.error('Installing packages...');
    // Installs all that the lock names, but takes the newest better-sqlite3 in range that suits this Node.js.
    npm(['install', 'better-sqlite3', '--no-save', '--include=dev', '--ignore-scripts']);
  },
};

function sqliteLoads() {
  const script = "new (require('better-sqlite3'))(':memory:').close()";
  return spawnSync(process.execPath, ['--eval', script], { stdio: 'ignore' }).status === 0;
}

/** The packages, and the one addon among them that may have to be compiled. */
export const install = {
  ...packages,
  title: 'SQLite',
  stamp: 'node_modules/.rollbook-installed',
  make() {
    ensure(packages);
    if (sqliteLoads()) return;
    console.error('Compiling SQLite, which Node.js 22 and later do not need...');
    // -O1 compiles in a third of the time of the package's own -O3.
    const flags = (name) => `-O1 ${process.env[name] ?? ''}`;
    npm(['rebuild', 'better-sqlite3'], { CFLAGS: flags('CFLAGS'), CXXFLAGS: flags('CXXFLAGS'), JOBS: 'max' });
    if (sqliteLoads()) return;
    console.error('better-sqlite3 does not load. See docs/operators/installing.md.');
    process.exit(1);
  },
};

const SETTINGS = [
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'tsconfig.emit.json',
  'nest-cli.json',
];

export const server = {
  title: 'the server',
  inputs: ['apps/cli', 'apps/game-service', 'libs', ...SETTINGS],
  stamp: 'dist/.server-built',
  make() {
    console.error('Building the server...');
    for (const folder of ['dist/apps', 'dist/libs']) rmSync(folder, { recursive: true, force: true });
    run(process.execPath, ['node_modules/@nestjs/cli/bin/nest.js', 'build']);
    chmodSync('dist/apps/cli/src/main.js', 0o755);
  },
};

export const web = {
  title: 'the web app',
  inputs: ['apps/web', 'libs', ...SETTINGS],
  stamp: 'dist/.web-built',
  make() {
    console.error('Building the web app...');
    for (const mode of ['production', 'service-worker', 'graphiql'])
      run(process.execPath, [
        'node_modules/vite/bin/vite.js',
        'build',
        'apps/web',
        '--mode',
        mode,
        '--logLevel',
        'warn',
      ]);
  },
};

/** Only the package needs these, so `npm start` and `npm test` do not wait for them. */
export const types = {
  title: "the library's types",
  inputs: ['libs', 'scripts/types.mjs', ...SETTINGS],
  stamp: 'dist/.types-built',
  make() {
    console.error("Writing the library's types...");
    run(process.execPath, ['scripts/types.mjs']);
  },
};

export const STEPS = { packages, install, server, web, types };
