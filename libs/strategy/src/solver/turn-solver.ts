import type { TurnGraph } from './turn-graph.js';

/** What each ending of a turn is worth to the seat on turn. More is better. Turn points are counted in steps. */
export interface Stakes {
  bank(steps: number): number;
  /** In place of `bank`, where the next seat may take over the hand that is left. */
  readonly bankLeaving?: (steps: number, hand: number) => number;
  readonly bust: number;
  readonly instantWin: number;
  readonly supernova: number;
  /** The smallest bank allowed. */
  readonly least: number;
  /** From here on a bank is never worse than a roll. */
  readonly enough: number;
  /** Set where a larger bank can be worth less, as when it begins the last turns. */
  readonly moreCanHurt?: boolean;
  /** The steps to an exact target. A bank of just so many is always allowed, and no keep may pass it. */
  readonly ceiling?: number;
  /** The first keep must make `least` steps, and a first throw that has none is worth `missed`. */
  readonly opening?: { readonly least: number; readonly missed: number };
  /** The turn is one throw, and its keep is banked. */
  readonly oneThrow?: boolean;
}

/** Finds the best play within one turn, working down from the most turn points. Each solve replaces the last. */
export class TurnSolver {
  private values = new Float64Array(0);
  private from = 0;
  private readonly width: number;
  private readonly best: Float64Array;
  private readonly endings: Float64Array;

  constructor(readonly graph: TurnGraph) {
    this.width = 2 * graph.odds.length;
    this.best = new Float64Array(graph.everyKeep.parents.length + graph.dearestKeeps.parents.length).fill(
      -Infinity,
    );
    this.endings = new Float64Array(graph.odds.length);
  }

  /** The worth of throwing a hand with this many steps at stake, and playing on as well as can be. */
  roll(hand: number, steps: number): number {
    return this.values[(steps - this.from) * this.width + 2 * hand]!;
  }

  /** The worth of having kept dice that leave `spot`, with this many steps at stake. */
  afterKeep(spot: number, steps: number): number {
    return this.values[(steps - this.from) * this.width + spot]!;
  }

  /**
   * Solves from `from` steps up, with a roll's true worth through `through` at least. Returns the worth of throwing
   * every die at `from`.
   */
  solve(stakes: Stakes, from = 0, through = from): number {
    const { graph, width, best, endings } = this;
    const { ceiling = Infinity, bankLeaving } = stakes;
    const { ends, parents, offsets, chances } =
      stakes.moreCanHurt || ceiling < Infinity ? graph.everyKeep : graph.dearestKeeps;
    const top = Math.min(Math.max(stakes.enough, stakes.least, through + 1) + graph.overrun, ceiling);
    const size = (top + graph.longestKeep - from) * width;
    if (this.values.length < size) this.values = new Float64Array(size);
    const { values } = this;
    this.from = from;
    graph.odds.forEach(({ bust, instantWin, supernova }, hand) => {
      endings[hand] = bust * stakes.bust + instantWin * stakes.instantWin + supernova * stakes.supernova;
    });
    for (let steps = top, cell = (top - from) * width; cell < size; steps++) {
      // A keep past the ceiling is taken only where there is no other, and that is a bust.
      const bank = steps > ceiling ? stakes.bust : stakes.bank(steps);
      const leaving = steps > ceiling ? undefined : bankLeaving;
      for (let hand = 0; hand < ends.length; hand++, cell += 2)
        values[cell] = values[cell + 1] = leaving ? leaving(steps, hand) : bank;
    }
    for (let steps = top - 1; steps >= from; steps--) {
      const row = (steps - from) * width;
      const mayBank = steps >= stakes.least;
      const plain = mayBank && !bankLeaving ? stakes.bank(steps) : -Infinity;
      for (let hand = 0, branch = 1; hand < ends.length; hand++) {
        const bank = mayBank && bankLeaving ? bankLeaving(steps, hand) : plain;
        let roll = endings[hand]!;
        for (const end = ends[hand]!; branch < end; branch++) {
          const keep = values[row + offsets[branch]!]!;
          const other = best[parents[branch]!]!;
          roll += chances[branch]! * (best[branch] = keep > other ? keep : other);
        }
        values[row + 2 * hand] = roll;
        values[row + 2 * hand + 1] = bank > roll ? bank : roll;
      }
    }
    return values[0]!;
  }
}
