import { entrantsIn, pairOf, type Pair, type Tournament } from '../state.js';

type Table = readonly string[];

/**
 * A starter for each table, so that the numbers of starts are as even as they can be. Each table takes whoever has
 * fewest, of all who can be reached by having other tables change their starters.
 */
function startersOf(tables: readonly Table[], starts: Map<string, number>): Map<Table, string> {
  const starters = new Map<Table, string>();
  const startedBy = (entrant: string): Table[] => tables.filter((table) => starters.get(table) === entrant);
  for (const table of tables) {
    const reachedAt = new Map(table.map((entrant) => [entrant, table]));
    for (const entrant of reachedAt.keys())
      for (const other of startedBy(entrant))
        for (const next of other) if (!reachedAt.has(next)) reachedAt.set(next, other);
    const count = (entrant: string): number => starts.get(entrant) ?? 0;
    let taker: string | undefined = [...reachedAt.keys()].reduce((a, b) => (count(b) < count(a) ? b : a));
    starts.set(taker, count(taker) + 1);
    while (taker !== undefined) {
      const at: Table = reachedAt.get(taker)!;
      const relieved = starters.get(at);
      starters.set(at, taker);
      taker = relieved;
    }
  }
  return starters;
}

/**
 * Puts the tables of the first of these rounds in seat order. The starts are shared out over them all. The other
 * seats go first to those who have sat latest, and then to the lower seeds.
 */
export function inSeatOrder(tournament: Tournament, rounds: readonly (readonly Table[])[]): Pair[] {
  const [starts, lateness] = [new Map<string, number>(), new Map<string, number>()];
  for (const { pair } of tournament.rounds.flat().filter((each) => each.pair[1] !== null))
    for (const [seat, entrant] of entrantsIn(pair).entries()) {
      starts.set(entrant, (starts.get(entrant) ?? 0) + Number(seat === 0));
      lateness.set(entrant, (lateness.get(entrant) ?? 0) + 2 * seat + 1 - pair.length);
    }
  const seed = (entrant: string): number => tournament.entrants.indexOf(entrant);
  const byClaim = (a: string, b: string): number =>
    (lateness.get(b) ?? 0) - (lateness.get(a) ?? 0) || seed(b) - seed(a);
  const sorted = rounds.map((round) => round.map((table) => table.toSorted(byClaim)));
  const starters = startersOf(
    sorted.flat().filter(({ length }) => length > 1),
    starts,
  );
  return sorted[0]!.map((table) =>
    pairOf(table.toSorted((a, b) => Number(b === starters.get(table)) - Number(a === starters.get(table)))),
  );
}
