import { Migrator, type Kysely, type Migration, type QueryExecutorProvider, type RawBuilder } from 'kysely';
import { StoreUnavailableError } from '../event-store.js';

/** A connection, and the few things that SQL dialects spell differently. */
export interface Database {
  readonly db: Kysely<unknown>;
  /** The same database with no limit on a statement's time, for work that grows with the tables. */
  readonly dbWithoutTimeout: Kysely<unknown>;
  /** The column type of text that is ordered by its bytes, whatever the database's language. */
  readonly textType: string;
  /** The column type of a key that counts upwards. */
  readonly serialKey: RawBuilder<unknown>;
  /** A JSON array as a table `item` with the columns `key` (its order) and `value`. */
  readonly items: (json: string) => RawBuilder<unknown>;
  /** A true condition that shuts out other appenders until the commit, so that positions are in commit order. */
  readonly logLocked: RawBuilder<unknown>;
  /** Whether an append failed because its version was taken while it waited for the lock. */
  isDuplicate(error: unknown): boolean;
  /** The cause of a failure in words fit for a client, if it is the database's and not the query's. */
  outage(error: unknown): string | null;
  /** Text that differs in any copy of the database. */
  mark(connection: QueryExecutorProvider): Promise<string>;
  /** Prepares a new mark, where a copy could be put back without changing the old. `adopt` makes it the mark. */
  nextMark?(): { readonly mark: string; adopt(): void };
  /** Gets ready to write again after this error of the driver's, where that takes more than another try. */
  recoverFrom?(error: unknown): Promise<void>;
  /** Deletes the samples of a text column that the query planner has taken, and has it take no more. */
  stopSampling?(table: string, column: string): RawBuilder<unknown>;
  /** Only where the database can tell that a holder has died. */
  lock?(name: string): Lock;
  /** Only where this process keeps the database's files itself. */
  readonly files?: DatabaseFiles;
}

/** At most one node has it. */
export interface Lock {
  /** Takes it if it is free, and says whether this node has it. Call it every second, and `release` if it fails. */
  hold(): Promise<boolean>;
  release(): void;
}

export interface DatabaseFiles {
  /** Copies the write-ahead log into the main file, and finishes a pending scrub. False if a reader is in the way. */
  checkpoint(): Promise<boolean>;
  /** Removes what has been overwritten from every file. It waits for nobody, so it may be left pending. */
  scrub(): Promise<void>;
  readonly scrubPending: boolean;
  /**
   * Scrubs, after rewriting a file from an earlier release, whose free space may hold old copies of rows. A rewrite
   * happens once, and stops all other work for as long as it takes, so this is never for a node that is serving.
   */
  makeClean(onRewrite?: () => Promise<void>): Promise<void>;
}

/** Runs queries, turning an outage into a StoreUnavailableError. */
export async function guarded<T>(database: Database, queries: () => Promise<T>): Promise<T> {
  try {
    return await queries();
  } catch (cause) {
    const outage = database.outage(cause);
    throw outage === null ? cause : new StoreUnavailableError(outage, { cause });
  }
}

/** Brings one part's tables up to date. Safe when several processes start together. */
export async function migrate(
  { dbWithoutTimeout }: Database,
  part: string,
  migrations: Record<string, Migration>,
): Promise<void> {
  const { error } = await new Migrator({
    db: dbWithoutTimeout,
    provider: { getMigrations: () => Promise.resolve(migrations) },
    // A projection's new migration may sort before another's that has already run.
    allowUnorderedMigrations: true,
    migrationTableName: `${part}_migrations`,
    migrationLockTableName: `${part}_migrations_lock`,
  }).migrateToLatest();
  if (!(error instanceof Error)) return;
  if (!/previously executed migration .* is missing/.test(error.message)) throw error;
  throw new Error('This database was written by a newer Rollbook. Upgrade to open it.', { cause: error });
}
