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
  const present = sizes.map((_, index) => upTo(count).filter((one) => seatedAt![one] === index));
  const fullestFirst = present.toSorted((a, b) => b.length - a.length);
  const sizeOf = (index: number): number => sizes[fullestFirst.indexOf(present[index]!)]!;
  const tables = present.map((table, index) => table.slice(0, sizeOf(index)));
  const seated = new Set(tables.flat());
  const standing = upTo(count).filter((one) => !seated.has(one));
  return tables.map((table, index) => [...table, ...standing.splice(0, sizeOf(index) - table.length)]);
}

/** The largest table first, and otherwise in order of place. */
const inOrder = (round: Seats): number[] =>
  round
    .map((table) => table.toSorted((a, b) => a - b))
    .sort((a, b) => b.length - a.length || a[0]! - b[0]!)
    .flat();

/** The same plan with people renumbered, so that it begins with this round. */
function beginningWith(first: Seats, plan: readonly Seats[]): Seats[] {
  const [from, to] = [inOrder(plan[0]!), inOrder(first)];
  return plan.map((round) => round.map((table) => table.map((one) => to[from.indexOf(one)]!)));
}

/** The next round of a rotation of so many `rounds`, and then any later ones that it was chosen with. */
export function rotate(room: Room, tableSize: number, rounds: number): readonly Seats[] {
  const { count, past, seatedAt } = room;
  const sizes = tableSizes(count, tableSize);
  if (seatedAt) return improve(room, [mended(room, sizes)]);
  const design = designFor(sizes, rounds);
  if (count > TIGHT_FIELD) return improve(room, [design[past.length]!]);
  const [first] = past;
  if (!first || (first.flat().length === count && !first.flat().includes(-1))) {
    // A night that has gone to plan keeps to it, since a second search might not find the same rounds.
    const best = improve({ count, past: [] }, design);
    const plan = first ? beginningWith(first, best) : best;
    if (spelt(plan.slice(0, past.length)) === spelt(past)) return plan.slice(past.length);
  }
  return improve(room, design.slice(past.length));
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
