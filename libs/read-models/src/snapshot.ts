import { createHash } from 'node:crypto';
import type { Position } from '@rollbook/event-store';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from './tables.js';

export interface TableShape {
  readonly name: string;
  readonly columns: readonly string[];
}

export interface TableDigest {
  rows: number;
  /** The sum of the rows' hashes, so that their order does not matter. */
  sum: bigint;
}

/** A projection at one moment. */
export interface ProjectionSnapshot {
  readonly checkpoint: Position | null;
  readonly tables: ReadonlyMap<string, TableDigest>;
}

const CHECKPOINT: TableShape = { name: 'checkpoints', columns: ['position'] };

function rowsOf({ name, columns }: TableShape, width: number): RawBuilder<unknown> {
  const cells = Array.from({ length: width }, (_, index) => {
    const column = columns[index];
    return sql`cast(${column ? sql.ref(column) : sql.lit(null)} as text) as ${sql.ref(`c${index}`)}`;
  });
  return sql`select ${sql.lit(name)} as source, ${sql.join(cells)} from ${sql.table(name)}`;
}

/** One streamed statement: every database answers it from one moment, and it holds up no writer. */
export async function takeSnapshot(
  db: Db,
  projection: string,
  shapes: readonly TableShape[],
): Promise<ProjectionSnapshot> {
  const width = Math.max(...shapes.map(({ columns }) => columns.length));
  const parts = [
    sql`${rowsOf(CHECKPOINT, width)} where projection = ${projection}`,
    ...shapes.map((shape) => rowsOf(shape, width)),
  ];
  const everything = sql<{ source: string; c0: string }>`(${sql.join(parts, sql` union all `)})`;
  const tables = new Map(shapes.map(({ name }) => [name, { rows: 0, sum: 0n }]));
  let checkpoint: string | undefined;
  for await (const row of db.selectFrom(everything.as('everything')).selectAll().stream(1000)) {
    if (row.source === CHECKPOINT.name) {
      checkpoint = row.c0;
      continue;
    }
    const digest = tables.get(row.source)!;
    digest.rows += 1;
    digest.sum += BigInt(`0x${createHash('sha256').update(JSON.stringify(row)).digest('hex')}`);
  }
  if (checkpoint === undefined) throw new Error('it has no checkpoint');
  return { checkpoint: checkpoint || null, tables };
}
