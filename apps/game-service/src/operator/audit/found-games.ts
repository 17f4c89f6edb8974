import { Notifier, type Database, type LogEvent } from '@rollbook/event-store';
import { gameIdOf, streams, type ReadModels } from '@rollbook/read-models';
import { sql } from 'kysely';

const REFUSALS = streams.refusals('');

/** Refusals count too: they may be all that is left of a deleted game. */
const gameOf = (stream: string): string | null =>
  stream.startsWith(REFUSALS) ? stream.slice(REFUSALS.length) : gameIdOf(stream);

/** The games that the log speaks of, kept on disk. Any event counts, since a game's first may have been deleted. */
export class FoundGames {
  count = 0;
  private complete = false;
  private readonly grown = new Notifier();

  private constructor(private readonly scratch: Database) {}

  static async open(scratch: Database): Promise<FoundGames> {
    await sql`create table found (number integer primary key, id text not null unique)`.execute(scratch.db);
    return new FoundGames(scratch);
  }

  add(page: readonly LogEvent[]): Promise<void> {
    return this.insert(
      [...new Set(page.map(({ stream }) => stream))].flatMap((stream) => gameOf(stream) ?? []),
    );
  }

  /** The list of games may be all that is left of one whose events were all deleted. */
  async addListed(readModels: ReadModels): Promise<void> {
    for (let after = 0; ;) {
      const rows = await readModels.query((db) =>
        db
          .selectFrom('games')
          .select(['id', 'number'])
          .where('number', '>', after)
          .orderBy('number')
          .limit(1000)
          .execute(),
      );
      await this.insert(rows.map(({ id }) => id));
      if (rows.length < 1000) return;
      after = rows.at(-1)!.number;
    }
  }

  private async insert(ids: readonly string[]): Promise<void> {
    const { numAffectedRows } = await sql`
      insert or ignore into found (id)
      select value from ${this.scratch.items(JSON.stringify(ids))} order by key`.execute(this.scratch.db);
    this.count += Number(numAffectedRows);
    this.grown.notify();
  }

  /** No more will be added. */
  end(): void {
    this.complete = true;
    this.grown.notify();
  }

  /** Oldest first, as they are found. */
  async *ids(signal: AbortSignal): AsyncGenerator<string> {
    for (let after = 0; !signal.aborted && (after < this.count || !this.complete);) {
      if (after >= this.count) await this.grown.wait(signal);
      const { rows } = await sql<{ id: string }>`
        select id from found where number > ${after} order by number limit 1000`.execute(this.scratch.db);
      yield* rows.map(({ id }) => id);
      after += rows.length;
    }
  }
}
