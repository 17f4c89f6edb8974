import type { Analysis } from './analysis.js';

/** One seat's play in one game. A choice is real if some legal move is worth less than another. */
export function accuracyIn(
  { steps, seats, exact }: Analysis,
  seat: number,
): { choices: number; cost: number; squares: number; luck: number; exact: boolean } {
  const costs = steps.flatMap(({ seat: by, decision }) =>
    by === seat && decision && decision.alternatives.at(-1)!.worth < decision.alternatives[0]!.worth
      ? decision.cost
      : [],
  );
  return {
    choices: costs.length,
    cost: costs.reduce((sum, cost) => sum + cost, 0),
    squares: costs.reduce((sum, cost) => sum + cost ** 2, 0),
    luck: seats[seat]!.luck,
    exact,
  };
}
