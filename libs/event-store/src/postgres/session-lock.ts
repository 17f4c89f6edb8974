import type { Client } from 'pg';
import type { Lock } from '../sql/database.js';

/** Rollbook's share of the two-part keys: "Roll" in ASCII. */
const KEY_SPACE = 0x526f6c6c;

/** A holder that is frozen or cut off loses its session, and so its lock. PostgreSQL has the setting from version 14. */
const END_IF_SILENT = `select set_config(name, '3000', false) from pg_settings where name = 'idle_session_timeout'`;

/** An advisory lock on a connection of its own, which PostgreSQL frees when that connection ends. */
export class SessionLock implements Lock {
  private client: Client | null = null;
  private held = false;

  constructor(
    private readonly newClient: () => Client,
    private readonly name: string,
  ) {}

  async hold(): Promise<boolean> {
    if (!this.client) {
      // Unheard, a lost connection would end the process. The next query reports it.
      this.client = this.newClient().on('error', () => {});
      await this.client.connect();
      await this.client.query(END_IF_SILENT);
    }
    const { rows } = await this.client.query<{ held: boolean }>(
      'select case when $1 then true else pg_try_advisory_lock($2, hashtext($3)) end as held',
      [this.held, KEY_SPACE, this.name],
    );
    return (this.held = rows[0]!.held);
  }

  release(): void {
    // Not `end`, which would wait for a silent server.
    this.client?.connection.stream.destroy();
    this.client = null;
    this.held = false;
  }
}
