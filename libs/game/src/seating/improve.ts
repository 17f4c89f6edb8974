import { upTo, type Seats } from './tables.js';

/** What a seating must allow for. People are their places in the field. */
export interface Room {
  readonly count: number;
  /** Each table of the rounds so far. Someone who is no longer in the field is -1. */
  readonly past: readonly Seats[];
  /** For a Swiss: each one's standing, from 0 to 1. Those who are near each other sit together. */
  readonly levels?: readonly number[];
  /** When a round is seated again: each one's table as it is, or -1. As few as possible are moved. */
  readonly seatedAt?: readonly number[];
}

/** What each flaw costs. A bye or a small table costs more each time, as does a meeting. */
const COST = { bye: 100_000, meeting: 10_000, levelsApart: 2000, smallTable: 20, move: 1 };
/** How many exchanges are weighed before the best so far is taken. It bounds the work, whatever the field. */
const EFFORT = 200_000;
/** For about so many exchanges, someone who has been moved stays put, so that the search does not go in circles. */
const REST = 4;

/** A schedule, with its costs kept up to date as people change places. */
class Schedule {
  readonly rounds: number[][][];
  readonly tableOf: number[][];
  private readonly met: Uint8Array;
  private readonly small: number[];
  private readonly full: number;
  private readonly smallCost: number;

  constructor(
    private readonly room: Room,
    start: readonly Seats[],
  ) {
    const { count, past } = room;
    this.rounds = start.map((round) => round.map((table) => [...table]));
    this.tableOf = start.map(() => []);
    for (const [round, tables] of start.entries())
      for (const [index, table] of tables.entries())
        for (const one of table) this.tableOf[round]![one] = index;
    this.met = new Uint8Array(count * count);
    this.small = upTo(count).fill(0);
    this.full = Math.max(...start[0]!.map(({ length }) => length));
    this.smallCost = this.full === 2 ? COST.bye : COST.smallTable;
    for (const round of [...past, ...start]) {
      const full = Math.max(...round.map(({ length }) => length));
      for (const table of round)
        for (const one of table.filter((each) => each >= 0)) {
          if (table.length < full) this.small[one]! += 1;
          for (const other of table) if (other >= 0 && other !== one) this.met[one * count + other]! += 1;
        }
    }
  }

  /** Whether someone could hope for a better table in this round. */
  isBadlySeated(round: number, one: number): boolean {
    const { count, levels } = this.room;
    const table = this.rounds[round]![this.tableOf[round]![one]!]!;
    if (table.some((other) => this.met[one * count + other]! > 1 || levels?.[other] !== levels?.[one]))
      return true;
    return table.length < this.full && this.small.some((times) => times < this.small[one]! - 1);
  }

  /** What it would add to the cost if two at different tables changed places. */
  costOfExchange(round: number, a: number, b: number): number {
    return this.costOfMove(round, a, b) + this.costOfMove(round, b, a);
  }

  exchange(round: number, a: number, b: number): void {
    const { count } = this.room;
    const tableOf = this.tableOf[round]!;
    for (const [from, to] of [
      [a, b],
      [b, a],
    ] as const) {
      const table = this.rounds[round]![tableOf[from]!]!;
      const change = (one: number, by: number): void => {
        if (table.length < this.full) this.small[one]! += by;
        for (const other of table)
          if (other !== from) this.met[other * count + one] = this.met[one * count + other]! += by;
      };
      change(from, -1);
      change(to, 1);
      table[table.indexOf(from)] = to;
    }
    [tableOf[a], tableOf[b]] = [tableOf[b]!, tableOf[a]!];
  }

  /** The change at one table, if `to` takes the seat of `from`. */
  private costOfMove(round: number, from: number, to: number): number {
    const { met, small } = this;
    const { count, levels, seatedAt } = this.room;
    const index = this.tableOf[round]![from]!;
    const table = this.rounds[round]![index]!;
    let cost = 0;
    for (const other of table) {
      if (other === from) continue;
      cost += COST.meeting * (met[to * count + other]! - met[from * count + other]! + 1);
      if (!levels) continue;
      const level = levels[other]!;
      cost += COST.levelsApart * ((levels[to]! - level) ** 2 - (levels[from]! - level) ** 2);
    }
    if (table.length < this.full && this.rounds[round]![this.tableOf[round]![to]!]!.length === this.full)
      cost += this.smallCost * (small[to]! - small[from]! + 1);
    if (seatedAt && round === 0)
      cost += COST.move * (Number(seatedAt[from] === index) - Number(seatedAt[to] === index));
    return cost;
  }
}

/** A tabu search from `start`, by exchanges of two people. The same question always gets the same answer. */
export function improve(room: Room, start: readonly Seats[]): readonly Seats[] {
  const { count } = room;
  const schedule = new Schedule(room, start);
  const restsUntil = upTo(start.length * count).fill(0);
  let seed = 1;
  const below = (limit: number): number => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  let [best, aboveBest, effort] = [start, 0, 0];
  for (let step = 1; effort < EFFORT; step++) {
    const unhappy = upTo(restsUntil.length).filter((at) =>
      schedule.isBadlySeated(Math.floor(at / count), at % count),
    );
    if (unhappy.length === 0) break;
    effort += restsUntil.length;
    let [chosen, least, ties] = [null as [number, number, number] | null, Infinity, 0];
    for (let tries = 0; tries < 8 && unhappy.length > 0; tries++, effort += count) {
      const at = unhappy.splice(below(unhappy.length), 1)[0]!;
      const [round, a] = [Math.floor(at / count), at % count];
      const tableOf = schedule.tableOf[round]!;
      for (let b = 0; b < count; b++) {
        if (tableOf[a] === tableOf[b]) continue;
        const cost = schedule.costOfExchange(round, a, b);
        const rests = restsUntil[at]! > step || restsUntil[round * count + b]! > step;
        if (cost > least || (rests && aboveBest + cost >= 0)) continue;
        ties = cost < least ? 1 : ties + 1;
        if (below(ties) === 0) [chosen, least] = [[round, a, b], cost];
      }
    }
    if (!chosen) continue;
    const [round, a, b] = chosen;
    schedule.exchange(round, a, b);
    for (const one of [a, b]) restsUntil[round * count + one] = step + 1 + below(REST);
    aboveBest += least;
    // Levels are fractions, so a cost that should be nothing may be a hair below it.
    if (aboveBest > -1e-6) continue;
    [best, aboveBest] = [schedule.rounds.map((tables) => tables.map((table) => [...table])), 0];
  }
  return best;
}
