import { PostgresDriver, type CompiledQuery, type DatabaseConnection, type QueryResult } from 'kysely';
import type { Pool, PoolClient } from 'pg';
import { StoreUnavailableError } from '../event-store.js';

const unreachable = (cause: unknown): Error =>
  new StoreUnavailableError(
    (cause as { code?: unknown } | null)?.code === '25006'
      ? "The server's database is read-only."
      : "The server's database does not answer.",
    { cause },
  );

/** Only an error that the server sent has a severity. With these codes it hangs up, or has become a standby. */
const leavesConnectionSound = (error: unknown): boolean =>
  error instanceof Error &&
  'severity' in error &&
  !/^(57P|08|25P03|25006)/.test(String(Reflect.get(error, 'code')));

class PreparingConnection implements DatabaseConnection {
  /** Once set, every query fails at once, so that a rollback does not wait for a silent server again. */
  private lost: Error | null = null;

  constructor(private readonly client: PoolClient) {}

  executeQuery<R>({ sql, parameters }: CompiledQuery): Promise<QueryResult<R>> {
    return this.query(sql, parameters);
  }

  /** Each fetch is a statement of its own, so the time limit is on a chunk and not on the whole. */
  async *streamQuery<R>({ sql, parameters }: CompiledQuery, chunk: number): AsyncGenerator<QueryResult<R>> {
    await this.query('begin read only');
    try {
      await this.query(`declare streamed no scroll cursor for ${sql}`, parameters);
      for (;;) {
        const result = await this.query<R>(`fetch ${chunk} from streamed`);
        if (result.rows.length === 0) return;
        yield result;
      }
    } finally {
      await this.query('rollback');
    }
  }

  async query<R>(text: string, parameters: readonly unknown[] = []): Promise<QueryResult<R>> {
    if (this.lost) throw this.lost;
    const name = /^\/\* (\w+) \*\//.exec(text)?.[1];
    try {
      const values = [...parameters];
      const { command, rows, rowCount } = await this.client.query({ text, values, ...(name && { name }) });
      // Kysely looks here to learn that a commit turned into a rollback.
      if (command === 'ROLLBACK') return { rows: [{ command } as R] };
      return { rows: rows as R[], numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      throw leavesConnectionSound(error) ? error : (this.lost = unreachable(error));
    }
  }

  release(): void {
    this.client.release(this.lost !== null);
  }
}

/** Kysely's driver, with named statements, and with connections that are dropped when they fall silent. */
export class WaryDriver extends PostgresDriver {
  private readonly known = new WeakSet<PoolClient>();

  constructor(
    private readonly pool: Pool,
    private readonly sessionSetup: string,
  ) {
    super({ pool });
    // Unheard, either event would end the process. The next query reports the loss.
    pool.on('error', () => {});
    pool.on('connect', (client) => client.on('error', () => {}));
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    let client: PoolClient | undefined;
    try {
      client = await this.pool.connect();
      if (!this.known.has(client)) await client.query(this.sessionSetup);
      this.known.add(client);
      return new PreparingConnection(client);
    } catch (error) {
      client?.release(true);
      throw unreachable(error);
    }
  }

  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await (connection as PreparingConnection).query('rollback');
  }

  override releaseConnection(connection: DatabaseConnection): Promise<void> {
    return Promise.resolve((connection as PreparingConnection).release());
  }
}
