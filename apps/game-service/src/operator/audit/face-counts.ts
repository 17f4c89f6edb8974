import { diceSourceOf, type Setup } from '@rollbook/game';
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

type Tally = Pick<DieTest, 'game' | 'faces'> & { readonly counts: number[] };
/** What a stored throw should look like. It may not. */
type ThrowEvent = { type?: unknown; data?: { dice?: unknown; seat?: unknown } | null };
type Shown = { id: number; face: string } | null;

export function testDie(tally: Tally): DieTest {
  const { counts } = tally;
  const thrown = counts.reduce((sum, count) => sum + count, 0);
  const expected = thrown / counts.length;
  if (expected < LEAST_FOR_A_FACE) return { ...tally, thrown, chiSquare: null, p: null, verdict: 'TOO_FEW' };
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const p = 1 - chiSquareCdf(chiSquare, counts.length - 1);
  return { ...tally, thrown, chiSquare, p, verdict: p < FAILING_P ? 'FAILED' : 'PASSED' };
}

/** How often the server's dice showed each face, for each kind of die. */
export class FaceCounts {
  private readonly tallies = new Map<string, Tally>();

  /** The throws of every seat, or of those given. */
  add(record: UncheckedRecord, seats?: readonly unknown[]): void {
    const [created] = wellFormedEvents({ ...record, events: record.events.slice(0, 1) });
    const setup = created?.data as Setup | undefined;
    if (!setup || diceSourceOf(setup) !== 'SERVER') return;
    const tallies = diceGameOf(setup.rules).dice.map((faces) => this.tallyOf(setup.rules.game, faces));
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
  }

  tests(): DieTest[] {
    return [...this.tallies.keys()].sort().map((kind) => testDie(this.tallies.get(kind)!));
  }

  private tallyOf(game: string, faces: readonly string[]): Tally {
    const kind = `${game} ${faces.join(' ')}`;
    if (!this.tallies.has(kind)) this.tallies.set(kind, { game, faces, counts: faces.map(() => 0) });
    return this.tallies.get(kind)!;
  }
}
