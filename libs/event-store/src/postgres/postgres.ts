import { Kysely, PostgresDialect, sql } from 'kysely';
import type { ClientConfig, Pool, PoolConfig } from 'pg';
import type { Database } from '../sql/database.js';
import { WaryDriver } from './driver.js';
import { requireOwnSessions } from './pooler.js';
import { SessionLock } from './session-lock.js';
import { settleSslMode } from './sslmode.js';

/** The advisory lock that appenders hold until they commit: "Roll" in ASCII. */
export const LOG_LOCK = 0x526f6c6c;

const CONNECT_MS = 2000;
/** Longer than the server's own limits, so it ends only a wait for a server that is silent. */
const REPLY_MS = 3500;

const SESSION = `
  set default_transaction_isolation = 'read committed';
  select set_config(name, case setting when 'off' then 'on' else setting end, false)
    from pg_settings where name = 'synchronous_commit';`;

// A frozen node's transaction is ended before those who wait for its locks give up.
// A prepared plan outlives the small table it was made for, so only plans that use an index will do.
const PROMPT_SESSION = `${SESSION}
  set idle_in_transaction_session_timeout = 2000; set lock_timeout = 2500; set statement_timeout = 3000;
  set enable_seqscan = off; set enable_hashjoin = off; set enable_mergejoin = off; set jit = off;`;

const SESSION_WITHOUT_TIMEOUT = `${SESSION} set idle_in_transaction_session_timeout = 10000;`;

/** A restored dump has a new table, if not a new cluster. A point-in-time recovery or a failover has a new timeline. */
const MARK = sql<{ mark: string }>`
  select concat_ws(' ', system_identifier, 'origin'::regclass::oid, left(pg_walfile_name(pg_current_wal_lsn()), 8)) as mark
  from pg_control_system()`;

const codeOf = (error: unknown): string =>
  error instanceof Error && 'severity' in error && 'code' in error ? String(error.code) : '';

function outage(error: unknown): string | null {
  const code = codeOf(error);
  if (code === '53100') return "The disk of the server's database is full.";
  if (code.startsWith('58')) return "The disk of the server's database cannot be written or read.";
  // Out of resources, past a time limit, or chosen to end a deadlock.
  return /^(53|55P03|57014|40)/.test(code) ? "The server's database is too busy." : null;
}

function explainSignIn(error: Error): never {
  if (!String(error).includes('client password must be')) throw error;
  throw new Error('It asks for a password, and the URL has none.', { cause: error });
}

function over(pool: Pool, session: string): Kysely<unknown> {
  const dialect = Object.assign(new PostgresDialect({ pool }), {
    createDriver: () => new WaryDriver(pool, session),
  });
  return new Kysely({ dialect });
}

/** Connects to a database in which no commit returns before it is on disk, whatever the server's default. */
export async function openPostgres(url: string): Promise<Database> {
  const { default: pg } = await import('pg');
  class Client extends pg.Client {
    constructor(options?: ClientConfig) {
      super(options);
      // When pg itself gives up signing in it leaves the socket open, which holds the process for a minute.
      this.connection.once('error', () => this.connection.stream.destroy());
    }
  }
  const common: PoolConfig = {
    Client,
    fallback_application_name: 'rollbook',
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
    allowExitOnIdle: true,
  };
  const connectionString = await settleSslMode(url, (each) =>
    requireOwnSessions(new pg.Pool({ ...common, connectionString: each, query_timeout: REPLY_MS })),
  ).catch(explainSignIn);
  const config: PoolConfig = { ...common, connectionString };
  const db = over(new pg.Pool({ ...config, max: 10, query_timeout: REPLY_MS }), PROMPT_SESSION);
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]!.server_encoding;
  if (encoding !== 'UTF8') {
    await db.destroy();
    throw new Error(`Its encoding is ${encoding}. Create it with the encoding UTF8.`);
  }
  return {
    db,
    // Each connection is closed after one use, so this pool needs no closing.
    dbWithoutTimeout: over(new pg.Pool({ ...config, maxUses: 1 }), SESSION_WITHOUT_TIMEOUT),
    serialKey: sql`bigint generated always as identity primary key`,
    textType: 'text collate "C"',
    items: (json) => sql`jsonb_array_elements(${json}) with ordinality as item (value, key)`,
    logLocked: sql`(select pg_advisory_xact_lock(${sql.lit(LOG_LOCK)})) is not null`,
    isDuplicate: (error) =>
      codeOf(error) === '23505' && Reflect.get(error as Error, 'constraint') === 'events_by_stream',
    outage,
    lock: (name) => new SessionLock(() => new Client({ ...config, query_timeout: REPLY_MS }), name),
    // Setting a column's type deletes its statistics, and rewrites nothing if the type is the same.
    stopSampling: (table, column) => sql`
      alter table ${sql.table(table)} alter ${sql.ref(column)} type text, alter ${sql.ref(column)} set statistics 0`,
    mark: async (connection) => (await MARK.execute(connection)).rows[0]!.mark,
  };
}
