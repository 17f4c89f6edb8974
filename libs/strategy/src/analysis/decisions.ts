import { turnOf, type EventOf, type GameInPlay, type Turn } from '@rollbook/game';
import { diceWithIds, type Face } from '@rollbook/rules';
import type { Measure } from '../outlook/outlook.js';
import type { Alternative, Prospects } from '../prospects.js';

export const GRADES = ['INACCURACY', 'MISTAKE', 'BLUNDER'] as const;
export type Grade = (typeof GRADES)[number];

/** The least cost of each grade: in the chance of winning, or solo in turns. */
export const GRADE_COSTS: Readonly<Record<'CHANCE' | 'TURNS', Readonly<Record<Grade, number>>>> = {
  CHANCE: { INACCURACY: 0.005, MISTAKE: 0.02, BLUNDER: 0.05 },
  TURNS: { INACCURACY: 0.05, MISTAKE: 0.15, BLUNDER: 0.4 },
};

function gradeOf(cost: number, measure: Measure): Grade | null {
  const least = GRADE_COSTS[measure === 'TURNS' ? measure : 'CHANCE'];
  return GRADES.findLast((grade) => cost >= least[grade]) ?? null;
}

/** A cost to 0.1% or 0.01 turns. It is rounded down where the nearest figure would belong to the next grade. */
export function roundCost(cost: number, measure: Measure): number {
  const parts = measure === 'TURNS' ? 100 : 1000;
  const nearest = Math.round(cost * parts) / parts;
  return gradeOf(nearest, measure) === gradeOf(cost, measure) ? nearest : Math.floor(cost * parts) / parts;
}

/** A move that was open, with what it is worth to the seat. */
export interface Weighed extends Alternative {
  /** The faces that a keep takes. */
  readonly faces: readonly Face[];
  /** Null unless another keep has the same faces, and differs only in taking the Sun die. */
  readonly sunDie: 'KEPT' | 'LEFT' | null;
  /** The chance of winning or, solo, the turns left, this one included. */
  readonly value: number;
}

export interface GradedDecision {
  /** The best first. Keeps of the same faces stand once. */
  readonly alternatives: readonly Weighed[];
  /** The place in `alternatives` of the move that was made. */
  readonly played: number;
  readonly cost: number;
  readonly grade: Grade | null;
}

export type MoveEvent = EventOf<'DiceRolled' | 'DiceSetAside' | 'PointsBanked'>;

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
function lookOf(move: Alternative, turn: Turn): string {
  return move.keep
    ? nameOf(facesOf(move, turn), move.keep.sunAs, move.keep.flash)
    : JSON.stringify(move.choice);
}

/** The distinct moves of a turn as it stands, the best first. */
export function weigh(prospects: Prospects, turn: Turn, measure: Measure): Weighed[] {
  const distinct = new Map<string, { move: Alternative; look: string }>();
  for (const move of prospects.alternatives(turn)) {
    // Of four alike, leaving the Sun die in hand is worth more than leaving another, so the worth tells them apart.
    const look = lookOf(move, turn);
    const name = `${look} ${move.worth}`;
    if (!distinct.has(name)) distinct.set(name, { move, look });
  }
  const moves = [...distinct.values()];
  return moves.map(({ move, look }) => {
    const twin = moves.some((other) => other.move !== move && other.look === look);
    // The Sun die is the last of a hand, and the only die that can set twins apart.
    const sunDie = move.keep?.dice.includes(Math.max(...turn.hand)) ? 'KEPT' : 'LEFT';
    return {
      ...move,
      faces: facesOf(move, turn),
      sunDie: twin ? sunDie : null,
      value: valueOf(move.worth, measure),
    };
  });
}

function isPlayed({ type, data }: MoveEvent, { choice, keep }: Alternative): boolean {
  if (type === 'PointsBanked') return choice.type === 'bank';
  if (type === 'DiceRolled') return choice.type === 'roll' && choice.piggyback === data.piggyback;
  return (
    keep !== null &&
    keep.dice.join() === data.dice.join() &&
    nameOf([], keep.sunAs, keep.flash) === nameOf([], data.sunAs, data.flash)
  );
}

/** Null where there was no choice. */
export function judgeDecision(
  prospects: Prospects,
  game: GameInPlay,
  move: MoveEvent,
  measure: Measure,
): GradedDecision | null {
  const turn = turnOf(game);
  const made = prospects.alternatives(turn).find((alternative) => isPlayed(move, alternative));
  if (!made)
    throw new RangeError(`Event ${game.version + 1} is not a legal move, so the game cannot be analysed.`);
  const alternatives = weigh(prospects, turn, measure);
  if (alternatives.length < 2) return null;
  const look = lookOf(made, turn);
  const played = alternatives.findIndex((each) => each.worth === made.worth && lookOf(each, turn) === look);
  const cost = alternatives[0]!.worth - made.worth;
  return { alternatives, played, cost, grade: gradeOf(cost, measure) };
}
