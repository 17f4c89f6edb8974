import { TestPostgres } from '../support/postgres.js';
import { cut, type Fault } from './havoc.js';
import { Relay } from '../support/relay.js';

/** A PostgreSQL server that nodes reach through a relay, and what can befall it. */
export class RelayedPostgres {
  readonly faults: Record<string, Fault> = {
    'PostgreSQL stopped immediately': () => this.restart('SIGQUIT'),
    'PostgreSQL cut off': () => cut(this.relay),
    'PostgreSQL stopped cleanly': () => this.restart('SIGINT'),
  };

  private constructor(
    readonly server: TestPostgres,
    readonly relay: Relay,
  ) {}

  static async start(): Promise<RelayedPostgres> {
    const server = await TestPostgres.start();
    return new RelayedPostgres(server, await Relay.to(server.port));
  }

  /** Settings for nodes that share a new database. */
  async settings(): Promise<Record<string, string>> {
    const url = this.relay.inPlaceOf(await this.server.newDatabase());
    return { ROLLBOOK_DATABASE_URL: url, ROLLBOOK_SECRET: 'a-secret-for-the-fault-test' };
  }

  async stop(): Promise<void> {
    await this.relay.stop();
    await this.server.stop();
  }

  private async restart(signal: 'SIGQUIT' | 'SIGINT'): Promise<void> {
    await this.server.kill(signal);
    await this.server.resume();
  }
}
