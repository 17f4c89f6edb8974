import type { Die, Face } from '@rollbook/rules';

/**
 * ROLL: nothing kept since the last throw, or the turn's start. KEEP: a throw waits.
 * CHOOSE: roll on or bank. OVER: only consequences are left.
 */
export type TurnStep = 'ROLL' | 'KEEP' | 'CHOOSE' | 'OVER';

/** What a bank left, for the next seat to take over. */
export interface Piggyback {
  readonly points: number;
  readonly hand: readonly number[];
}

export interface TurnState {
  readonly number: number;
  readonly round: number;
  readonly seat: number;
  readonly step: TurnStep;
  readonly points: number;
  readonly hand: readonly number[];
  /** The turn's latest throw, whatever became of it. */
  readonly lastThrow: readonly Die[];
  readonly aside: readonly Die[];
  readonly flash: Face | null;
  /** The latest keep brought every die back, and they have not been thrown since. */
  readonly hotDice: boolean;
  /** On offer until the turn's first throw. */
  readonly piggyback: Piggyback | null;
}
