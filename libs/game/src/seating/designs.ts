import { inTables, tableSizes, upTo, type Seats } from './tables.js';

// Schedules with no second meeting that a search would not find. Each is for full tables. The last places of each
// never meet one another, so a field that is a few short leaves those out.

/** A first round, and how many rounds it gives when its places turn in rings of that length. */
const FIRST_ROUNDS: Readonly<Record<string, readonly [number, readonly number[]]>> = {
  '5x3': [7, [14, 13, 6, 12, 11, 9, 10, 5, 1, 8, 2, 0, 7, 4, 3]],
  '7x3': [9, [20, 17, 8, 19, 16, 6, 18, 15, 7, 14, 12, 9, 13, 2, 1, 11, 10, 4, 5, 3, 0]],
  '8x3': [11, [23, 21, 10, 22, 20, 8, 19, 18, 16, 17, 12, 2, 15, 11, 9, 14, 7, 0, 13, 5, 4, 6, 3, 1]],
  '6x4': [7, [23, 20, 13, 6, 22, 19, 11, 2, 21, 17, 7, 1, 18, 16, 15, 3, 14, 12, 10, 9, 8, 5, 4, 0]],
  '7x4': [
    9,
    [27, 26, 17, 8, 25, 23, 20, 12, 24, 5, 4, 2, 22, 21, 15, 7, 19, 16, 9, 3, 18, 13, 6, 1, 14, 11, 10, 0],
  ],
};

/** The circle method, for tables of two. */
function circle(tables: number): readonly [number, readonly number[]] {
  const ring = 2 * tables - 1;
  return [ring, upTo(tables).flatMap((table) => [table, ring - table])];
}

function turned(ring: number, first: readonly number[], size: number): Seats[] {
  const moving = first.length - (first.length % ring || Number(ring === 1));
  const turn = (place: number, by: number): number =>
    place < moving ? place - (place % ring) + ((place + by) % ring) : place;
  return upTo(ring).map((by) =>
    inTables(
      first.map((place) => turn(place, by)),
      tableSizes(first.length, size),
    ),
  );
}

/** Gives `a + b × c` in the finite field of this order or, if there is none, modulo the order. */
function arithmetic(order: number): (a: number, b: number, c: number) => number {
  const prime = upTo(order + 1).find((each) => each > 1 && order % each === 0) ?? order;
  // An element is a polynomial, whose coefficients are its digits in base `prime`.
  const add = (a: number, b: number): number =>
    a + b === 0 ? 0 : ((a + b) % prime) + prime * add(Math.floor(a / prime), Math.floor(b / prime));
  const isPower = prime ** Math.round(Math.log(order) / Math.log(prime)) === order;
  for (let carry = 1; isPower && carry < order; carry++) {
    const timesX = (a: number): number =>
      upTo(Math.floor((a * prime) / order)).reduce((sum) => add(sum, carry), (a * prime) % order);
    const powers = [1];
    while (powers.length < order - 1) powers.push(timesX(powers.at(-1)!));
    if (new Set([0, ...powers]).size < order || timesX(powers.at(-1)!) !== 1) continue;
    return (a, b, c) => (b * c ? add(a, powers[(powers.indexOf(b) + powers.indexOf(c)) % (order - 1)]!) : a);
  }
  return (a, b, c) => (a + b * c) % order;
}

/** Each seat moves on by its own number of tables. If the room is square, those with the same seat meet at the end. */
function shifted(tables: number, size: number, rounds: number): Seats[] {
  const moved = arithmetic(tables);
  const round = (by: number): Seats =>
    upTo(tables).map((table) => upTo(size).map((seat) => seat * tables + moved(table, by, seat % tables)));
  const sameSeat = tables === size ? [inTables(upTo(size * size), tableSizes(size * size, size))] : [];
  return [...upTo(Math.min(tables, rounds)).map(round), ...sameSeat];
}

/** The best schedule that is known without a search. It begins again when it runs out. */
export function designFor(sizes: readonly number[], rounds: number): Seats[] {
  const [tables, size, count] = [sizes.length, sizes[0]!, sizes.reduce((a, b) => a + b)];
  const fitting = (design: Seats[]): Seats[] =>
    design
      .map((round) => round.map((table) => table.filter((place) => place < count)))
      .map((round) => round.sort((a, b) => b.length - a.length))
      .filter((round) => round.every((table, index) => table.length === sizes[index]));
  const first = size === 2 ? circle(tables) : FIRST_ROUNDS[`${tables}x${size}`];
  const known = first ? fitting(turned(...first, size)) : [];
  const design = known.length === first?.[0] ? known : fitting(shifted(tables, size, rounds));
  return upTo(rounds).map((round) => design[round % design.length]!);
}
