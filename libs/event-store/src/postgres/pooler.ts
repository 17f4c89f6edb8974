import type { Pool, PoolClient } from 'pg';

/** On a busy pooler, one round may happen to look like session mode. */
const ROUNDS = 5;

const SHARED =
  'It is behind a pooler in transaction or statement mode, such as PgBouncer, which would lose ' +
  "Rollbook's time limits and prepared statements. Set pool_mode = session for this database, " +
  'or connect to PostgreSQL directly.';

async function backendOf(client: PoolClient): Promise<number> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return rows[0]!.pid;
}

/** Whether one client is served by two backends, or two clients by one. */
async function shareBackends(first: PoolClient, firstBackend: number, second: PoolClient): Promise<boolean> {
  let secondBackend: number | undefined;
  for (let round = 0; round < ROUNDS; round++) {
    if ((await backendOf(first)) !== firstBackend) return true;
    // Twice running, or a pooler that takes two backends in turn would give each client the same one.
    for (let turn = 0; turn < 2; turn++) {
      const backend = await backendOf(second);
      secondBackend ??= backend;
      if (backend === firstBackend || backend !== secondBackend) return true;
    }
  }
  return false;
}

/** Throws unless a connection keeps its backend to itself. It sets nothing, since others may get that backend. */
export async function requireOwnSessions(pool: Pool): Promise<void> {
  const clients: PoolClient[] = [];
  const connect = async (): Promise<PoolClient> => {
    const client = (await pool.connect()).on('error', () => {});
    clients.push(client);
    return client;
  };
  try {
    const first = await connect();
    const backend = await backendOf(first);
    // PostgreSQL greets a client with its backend's id. A pooler makes one up.
    if (backend === Reflect.get(first, 'processID')) return;
    // In session mode a full pool leaves the second client waiting, which proves nothing against it.
    const shared = await connect()
      .then((second) => shareBackends(first, backend, second))
      .catch(() => false);
    if (shared) throw new Error(SHARED);
  } finally {
    for (const client of clients) client.release(true);
  }
}
