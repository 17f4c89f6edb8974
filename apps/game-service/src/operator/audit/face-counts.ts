import { thrownByServer, type Setup } from '@rollbook/game';
import { wellFormedEvents, type UncheckedRecord } from '@rollbook/record';
import { diceGameOf } from '@rollbook/rules';
import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf';

/** So low that an honest store may be audited every hour for years. A single forged throw is the dice check's to find. */
export const FAILING_P = 1e-9;
/** With fewer dice than this for each face, the chi-square distribution is a poor guide. */
const LEAST_FOR_A_FACE = 10;

export interface DieTest {
  /** The game that uses this kind of die. */
  readonly game: string;
  readonly faces: readonly string[];
  /** In the order of `faces`. */
  readonly counts: readonly number[];
  readonly thrown: number;
  readonly chiSquare: number | null;
  readonly p: number | null;
  readonly verdict: 'PASSED' | 'FAILED' | 'TOO_FEW';
}

export type FaceTally = Pick<DieTest, 'game' | 'faces'> & { readonly counts: number[] };
/** What a stored throw should look like. It may not. */
type ThrowEvent = { type?: unknown; data?: { dice?: unknown; seat?: unknown } | null };
type Shown = { id: number; face: string } | null;

export function testDie(tally: FaceTally): DieTest {
  const { counts } = tally;
  const thrown = counts.reduce((sum, count) => sum + count, 0);
  const expected = thrown / counts.length;
  if (expected < LEAST_FOR_A_FACE) return { ...tally, thrown, chiSquare: null, p: null, verdict: 'TOO_FEW' };
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const p = 1 - chiSquareCdf(chiSquare, counts.length - 1);
  return { ...tally, thrown, chiSquare, p, verdict: p < FAILING_P ? 'FAILED' : 'PASSED' };
}

/** How often each of the server's dice showed each face in one game: for every seat, or for those given. */
export function facesIn(record: UncheckedRecord, seats?: readonly unknown[]): FaceTally[] {
  const [created] = wellFormedEvents({ ...record, events: record.events.slice(0, 1) });
  const setup = created?.data as Setup | undefined;
  if (!setup || !thrownByServer(setup)) return [];
  const { game } = setup.rules;
  const tallies = diceGameOf(setup.rules).dice.map((faces): FaceTally => ({
    game,
    faces,
    counts: faces.map(() => 0),
  }));
  const isReal = (die: Shown): boolean =>
    Number.isInteger(die?.id) && tallies[die!.id]?.faces.includes(die!.face) === true;
  for (const { type, data } of record.events as ThrowEvent[]) {
    if (type !== 'DiceRolled' && type !== 'RollOffRolled') continue;
    if (!Array.isArray(data?.dice) || !data.dice.every(isReal) || seats?.includes(data.seat) === false)
      continue;
    for (const { id, face } of data.dice as NonNullable<Shown>[]) {
      const { faces, counts } = tallies[id]!;
      counts[faces.indexOf(face)]! += 1;
    }
  }
  return tallies;
}

/** The same over many games, for each kind of die. */
export class FaceCounts {
  private readonly tallies = new Map<string, FaceTally>();

  add(dice: readonly FaceTally[]): void {
    for (const die of dice) {
      const kind = `${die.game} ${die.faces.join(' ')}`;
      const before = this.tallies.get(kind)?.counts ?? [];
      this.tallies.set(kind, {
        ...die,
        counts: die.counts.map((count, face) => count + (before[face] ?? 0)),
      });
    }
  }

  tests(): DieTest[] {
    return [...this.tallies.keys()].sort().map((kind) => testDie(this.tallies.get(kind)!));
  }
}
