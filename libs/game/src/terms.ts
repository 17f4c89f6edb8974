import type { Setup } from './events.js';

/** What a game is for. It is fixed when the game is made. */
export interface Terms {
  /** A pairing: nobody else can come to the table, or take over a seat. */
  readonly fixedSeats: boolean;
  /** A score sheet: nobody wins it just by being the last one left. */
  readonly onTotals: boolean;
  /** Only its result is known, and nobody plays in it. */
  readonly stated?: true;
  /** Server dice between people: each one's device adds randomness to every throw. */
  readonly sharedDice: boolean;
  /** What it means when nobody moves in time: that the seat on turn is out, or that the game has been left. */
  readonly idleness: 'FORFEIT' | 'ABANDON';
  /** Each of these includes the ones before it. */
  readonly countsFor: 'NOTHING' | 'STATISTICS' | 'HIGH_SCORES' | 'RATINGS';
}

function countsFor({
  practice,
  deviceDice,
  rated,
  coach,
  houseRules,
  commitment,
}: Setup): Terms['countsFor'] {
  if (practice) return 'NOTHING';
  if (deviceDice) return 'STATISTICS';
  if (rated) return 'RATINGS';
  return coach || houseRules !== null || commitment === null ? 'STATISTICS' : 'HIGH_SCORES';
}

function betweenPeople({ seats }: Setup): boolean {
  const open = seats.filter(({ kind }) => kind === 'OPEN').length;
  return open + Number(seats.some(({ kind }) => kind === 'LOCAL')) > 1;
}

export function termsOf(setup: Setup): Terms {
  const realDice = setup.commitment === null;
  return {
    fixedSeats: setup.fixedSeats ?? false,
    onTotals: realDice,
    ...(setup.stated && { stated: true }),
    sharedDice: !realDice && setup.rulesVersion >= 3 && betweenPeople(setup),
    idleness: realDice && setup.moveSeconds === null ? 'ABANDON' : 'FORFEIT',
    countsFor: countsFor(setup),
  };
}
