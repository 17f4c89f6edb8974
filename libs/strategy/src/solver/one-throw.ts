import type { TurnGraph } from './turn-graph.js';
import type { Stakes } from './turn-solver.js';

/** The average over one throw of a hand, taking the keep that `worthOf` rates highest. A keep is its steps and its spot. */
export function worthOfThrow(
  { odds, everyKeep: { ends, parents, offsets, chances } }: TurnGraph,
  hand: number,
  endings: Pick<Stakes, 'bust' | 'instantWin' | 'supernova'>,
  worthOf: (steps: number, spot: number) => number,
): number {
  const { bust, instantWin, supernova } = odds[hand]!;
  const width = 2 * odds.length;
  const best = [-Infinity];
  let worth = bust * endings.bust + instantWin * endings.instantWin + supernova * endings.supernova;
  for (let branch = ends[hand - 1] ?? 1; branch < ends[hand]!; branch++) {
    const offset = offsets[branch]!;
    best[branch] = Math.max(worthOf(Math.floor(offset / width), offset % width), best[parents[branch]!]!);
    worth += chances[branch]! * best[branch]!;
  }
  return worth;
}
