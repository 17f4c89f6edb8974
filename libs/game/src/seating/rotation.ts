import { designFor } from './designs.js';
import { improve, type Room } from './improve.js';
import { tableSizes, upTo, type Seats } from './tables.js';

/** Up to this size, a round is chosen together with the later ones. A larger field has room enough without that. */
const TIGHT_FIELD = 64;

const spelt = (rounds: readonly Seats[]): string =>
  rounds
    .map((round) =>
      round
        .map((table) => table.toSorted().join())
        .sort()
        .join(' '),
    )
    .join('/');

/** The tables as they are, once those who have left are out and the rest have filled the gaps. */
function mended({ count, seatedAt }: Room, sizes: readonly number[]): Seats {
  const tables = sizes.map((size, index) =>
    upTo(count)
      .filter((one) => seatedAt![one] === index)
      .slice(0, size),
  );
  const seated = new Set(tables.flat());
  const standing = upTo(count).filter((one) => !seated.has(one));
  return tables.map((table, index) => [...table, ...standing.splice(0, sizes[index]! - table.length)]);
}

/** The next round of a rotation of so many `rounds`, and then any later ones that it was chosen with. */
export function rotate(room: Room, tableSize: number, rounds: number): readonly Seats[] {
  const { count, past, seatedAt } = room;
  const sizes = tableSizes(count, tableSize);
  const design = designFor(sizes, rounds);
  if (count <= TIGHT_FIELD && !seatedAt) {
    // A night that has gone to plan keeps to it, since a second search might not find the same rounds.
    const plan = improve({ count, past: [] }, design);
    if (spelt(plan.slice(0, past.length)) === spelt(past)) return plan.slice(past.length);
  }
  const ahead = design.slice(past.length, count <= TIGHT_FIELD ? rounds : past.length + 1);
  return improve(room, seatedAt ? ahead.with(0, mended(room, sizes)) : ahead);
}

/** Whether a rotation in which nobody comes or goes has a second meeting. */
export function meetsTwice(count: number, tableSize: number, rounds: number): boolean {
  const past: Seats[] = [];
  const met = new Set<number>();
  while (past.length < rounds)
    for (const round of rotate({ count, past }, tableSize, rounds)) {
      const meetings = round.flatMap((table) =>
        table.flatMap((a) => table.flatMap((b) => (a < b ? a * count + b : []))),
      );
      if (meetings.some((meeting) => met.has(meeting))) return true;
      for (const meeting of meetings) met.add(meeting);
      past.push(round);
    }
  return false;
}
