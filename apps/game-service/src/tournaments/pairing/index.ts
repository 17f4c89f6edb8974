import type { Pair, Tournament } from '../state.js';
import { knockout } from './knockout.js';
import { rotation, swissTables } from './larger-tables.js';
import { roundRobin } from './round-robin.js';
import { swiss } from './swiss.js';

export { pairAgain } from './knockout.js';

/** The next round, or null if the rules allow none. Every earlier game must be decided. */
export function pairNext(tournament: Tournament): Pair[] | null {
  const SWISS = tournament.tableSize === 2 ? swiss : swissTables;
  return { ROUND_ROBIN: roundRobin, SWISS, KNOCKOUT: knockout, ROTATION: rotation }[tournament.format](
    tournament,
  );
}

/** The latest round for the field as it is now, which must be two or more. */
export function seatAgain(tournament: Tournament): Pair[] {
  const before = { ...tournament, rounds: tournament.rounds.slice(0, -1) };
  return (tournament.format === 'ROTATION' ? rotation : swissTables)(before, tournament.rounds.at(-1))!;
}
