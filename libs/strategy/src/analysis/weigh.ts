import type { Turn } from '@rollbook/game';
import { diceWithIds, type Face } from '@rollbook/rules';
import type { Measure } from '../outlook/outlook.js';
import type { Alternative, Prospects } from '../prospects.js';

/** A move that was open, with what it is worth to the seat. */
export interface Weighed extends Alternative {
  /** The faces that a keep takes. */
  readonly faces: readonly Face[];
  /** Null unless another keep has the same faces, and differs only in taking the Sun die. */
  readonly sunDie: 'KEPT' | 'LEFT' | null;
  /** The chance of winning or, solo, the turns left, this one included. */
  readonly value: number;
}

export function valueOf(worth: number, measure: Measure): number {
  if (measure === 'POINTS') return worth;
  // A table's rounding can carry a chance a hair past its bounds.
  return measure === 'TURNS' ? 1 - worth : Math.min(Math.max(worth, 0), 1);
}

const nameOf = (faces: readonly Face[], sunAs?: number | null, flash?: Face | null): string =>
  `${faces.toSorted().join()} ${sunAs ?? ''} ${flash ?? ''}`;

const facesOf = ({ keep }: Alternative, turn: Turn): Face[] =>
  diceWithIds(turn.lastThrow, keep?.dice ?? []).map(({ face }) => face);

/** What a move looks like, whichever dice show its faces. */
export function lookOf(move: Alternative, turn: Turn): string {
  return move.keep
    ? nameOf(facesOf(move, turn), move.keep.sunAs, move.keep.flash)
    : JSON.stringify(move.choice);
}

/** The distinct moves of a turn as it stands, the best first. */
export function weigh(prospects: Prospects, turn: Turn, measure: Measure): Weighed[] {
  const distinct = new Map<string, Alternative>();
  for (const move of prospects.alternatives(turn)) {
    // Of four alike, leaving the Sun die in hand is worth more than leaving another, so the worth tells them apart.
    const name = `${lookOf(move, turn)} ${move.worth}`;
    if (!distinct.has(name)) distinct.set(name, move);
  }
  return weighEach([...distinct.values()], turn, measure);
}

/** For moves that are distinct already. */
export function weighEach(distinct: readonly Alternative[], turn: Turn, measure: Measure): Weighed[] {
  const moves = distinct.map((move) => ({ move, look: lookOf(move, turn) }));
  return moves.map(({ move, look }) => {
    const twin = moves.some((other) => other.move !== move && other.look === look);
    // The Sun die is the last of a hand, and only it can make two keeps of the same faces differ.
    const sunDie = move.keep?.dice.includes(Math.max(...turn.hand)) ? 'KEPT' : 'LEFT';
    return {
      ...move,
      faces: facesOf(move, turn),
      sunDie: twin ? sunDie : null,
      value: valueOf(move.worth, measure),
    };
  });
}
