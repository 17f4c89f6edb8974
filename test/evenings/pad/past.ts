import type { Member } from './pad.js';

/** What is written of a game from before the evening. */
export interface Totals {
  day: string;
  members: Member[];
  totals: number[];
}

/** A game that is known by its totals alone. */
export class PastGame {
  /** Empty from its import until a page has shown it. */
  id = '';
  struckOut = false;
  importId?: string;
  /** What its file said, whatever has been corrected since. */
  imported?: Totals;

  constructor(public now: Totals) {}

  get winner() {
    const { totals } = this.now;
    const top = Math.max(...totals);
    return totals.indexOf(top) === totals.lastIndexOf(top) ? totals.indexOf(top) : null;
  }
}
