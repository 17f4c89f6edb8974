import { chmodSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startDaemon } from './daemon.js';
import { findProgram } from './needs.js';
import type { TestPostgres } from './postgres.js';
import { tempFolder } from './server.js';

export const PGBOUNCER = findProgram('pgbouncer') ?? ['/usr/sbin/pgbouncer'].find(existsSync);

/** A real PgBouncer in front of the database `postgres`. `settings` are lines of its configuration. */
export async function startPgBouncer(postgres: TestPostgres, ...settings: string[]) {
  const [folder, port] = [tempFolder(), await freePort()];
  const file = join(folder, 'pgbouncer.ini');
  const lines = [
    '[databases]',
    `postgres = host=127.0.0.1 port=${postgres.port} user=rollbook`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
  ];
  writeFileSync(file, [...lines, ...settings, ''].join('\n'));
  chmodSync(folder, 0o755);
  // It refuses to run as root.
  const end = await startDaemon(port, PGBOUNCER!, process.getuid?.() === 0 ? ['-u', 'nobody', file] : [file]);
  return {
    url: postgres.url.replace(`:${postgres.port}/`, `:${port}/`),
    stop: () => end().then(() => rmSync(folder, { recursive: true })),
  };
}
