import { execFile, execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { describeNeeding, findProgram } from './needs.js';

const DEBIAN = '/usr/lib/postgresql';

function findPrograms() {
  const onPath = findProgram('initdb');
  if (onPath) return dirname(realpathSync(onPath));
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  return versions
    .map((version) => join(DEBIAN, version, 'bin'))
    .find((bin) => existsSync(join(bin, 'initdb')));
}

const PROGRAMS = findPrograms();

export const describeInPostgres = describeNeeding(
  PROGRAMS,
  'PostgreSQL is not installed (apt-get install postgresql).',
);

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Runs one statement on a connection of its own. */
export async function queryAt(url: string, text: string) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** A real, throw-away server on a free port. It flushes to disk as any other does. */
export class TestPostgres {
  static readonly password = 'never-to-be-shown';
  readonly url: string;
  private child?: ChildProcess;
  private databases = 0;

  private constructor(
    private readonly folder: string,
    readonly port: number,
  ) {
    this.url = `postgres://rollbook:${TestPostgres.password}@127.0.0.1:${port}/postgres`;
  }

  static async start() {
    const folder = mkdtempSync(join(tmpdir(), 'rollbook-postgres-'));
    const user = owner();
    if (user) chownSync(folder, user.uid, user.gid);
    const flags = ['-D', folder, '-U', 'rollbook', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
    await promisify(execFile)(join(PROGRAMS!, 'initdb'), flags, { ...user, cwd: folder });
    const server = new TestPostgres(folder, await freePort());
    await server.resume();
    return server;
  }

  /** A streaming standby of this server. */
  async standby() {
    const folder = mkdtempSync(join(tmpdir(), 'rollbook-postgres-'));
    const user = owner();
    if (user) chownSync(folder, user.uid, user.gid);
    const flags = ['-D', folder, '-d', this.url, '--write-recovery-conf', '--checkpoint=fast', '--no-sync'];
    await promisify(execFile)(join(PROGRAMS!, 'pg_basebackup'), flags, { ...user, cwd: folder });
    const server = new TestPostgres(folder, await freePort());
    await server.resume();
    return server;
  }

  /** Resolves to the URL of a new, empty database. `options` follow `create database NAME`. */
  async newDatabase(options = '') {
    const name = `rollbook_${++this.databases}`;
    await queryAt(this.url, `create database ${name} ${options}`);
    return this.url.replace(/postgres$/, name);
  }

  /** Starts the server, on the port and the data that it had before. */
  async resume() {
    const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'shared_buffers=32MB'];
    const flags = ['-D', this.folder, '-p', String(this.port), ...settings.flatMap((each) => ['-c', each])];
    const child = spawn(join(PROGRAMS!, 'postgres'), flags, {
      ...owner(),
      cwd: this.folder,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.child = child;
    let log = '';
    child.stderr.setEncoding('utf8').on('data', (text) => (log = (log + text).slice(-4000)));
    // The test's own process must not leave a server behind, however it ends its run.
    const quit = () => child.kill('SIGQUIT');
    process.once('exit', quit);
    child.once('exit', () => process.off('exit', quit));
    while (!(await queryAt(this.url, 'select 1').catch(() => false))) {
      if (child.exitCode !== null) throw new Error(`PostgreSQL exited:\n${log}`);
      await setTimeout(50);
    }
  }

  /** SIGQUIT ends the server at once, so the next start recovers as from a crash. SIGINT is a clean stop. */
  async kill(signal: 'SIGQUIT' | 'SIGINT' = 'SIGQUIT') {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'close');
  }

  /** Stops every process of the server while `during` runs. Connections stay open and hear nothing. */
  async frozen<T>(during: () => Promise<T>) {
    const workers = await queryAt(this.url, 'select pid from pg_stat_activity where pid <> pg_backend_pid()');
    const signal = (name: NodeJS.Signals) => {
      this.child!.kill(name);
      for (const { pid } of workers) {
        try {
          process.kill(pid, name);
        } catch {
          // Its connection has closed meanwhile.
        }
      }
    };
    signal('SIGSTOP');
    try {
      return await during();
    } finally {
      signal('SIGCONT');
    }
  }

  /** Ends the server and deletes its data. */
  async stop() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
