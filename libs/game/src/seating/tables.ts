/** The places in the field of those at each table. */
export type Seats = readonly (readonly number[])[];

export const upTo = (count: number): number[] => [...Array(count).keys()];

/** As few tables as hold everyone, differing by at most one, the larger first. A table of one is a bye. */
export function tableSizes(entrants: number, tableSize: number): number[] {
  const tables = Math.ceil(entrants / tableSize);
  return upTo(tables).map((table) => Math.floor(entrants / tables) + Number(table < entrants % tables));
}

/** Deals the field out to and fro, so that the tables are of like strength. `order` is who is dealt to first. */
export function snake(sizes: readonly number[], order = upTo(sizes.length)): Seats {
  const tables = sizes.map((): number[] => []);
  let next = 0;
  for (const seat of upTo(Math.max(...sizes)))
    for (const table of seat % 2 === 0 ? order : order.toReversed())
      if (seat < sizes[table]!) tables[table]!.push(next++);
  return tables;
}

/** Splits a list into tables of these sizes. */
export function inTables<Each>(all: readonly Each[], sizes: readonly number[]): Each[][] {
  const rest = [...all];
  return sizes.map((size) => rest.splice(0, size));
}
