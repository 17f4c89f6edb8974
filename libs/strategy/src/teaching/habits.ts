import type { GameInPlay } from '@rollbook/game';
import { GRADE_COSTS } from '../analysis/grades.js';
import type { Fault, Slip } from './slips.js';

/** Slips of one kind, added up. */
export interface Habit {
  /** Such as: You bank too early with three dice when behind. */
  readonly name: string;
  /** Solo, the cost is in turns, and otherwise in the chance of winning. */
  readonly measure: 'CHANCE' | 'TURNS';
  readonly times: number;
  readonly cost: number;
}

const DICE = ['one die', 'two dice', 'three dice', 'four dice', 'five dice', 'six dice'];

/** A gap of less than this share of the target counts as level. */
const LEVEL = 0.05;

function standingIn({ seats, turn, closer, setup }: GameInPlay): string {
  if (seats.length === 1) return 'when solo';
  if (closer !== null) return 'in a last turn';
  const best = Math.max(...seats.flatMap(({ score, out }, seat) => (out || seat === turn.seat ? [] : score)));
  const lead = (seats[turn.seat]!.score - best) / setup.rules.target;
  return lead >= LEVEL ? 'when ahead' : lead <= -LEVEL ? 'when behind' : 'when level';
}

export function habitOf({ game, fault }: Slip): string {
  const dice = DICE[game.turn.hand.length - 1]!;
  const solo = game.seats.length === 1 ? ' when solo' : '';
  const names: Record<Fault, string> = {
    KEEPS_TOO_MANY: `You keep too many from a throw of ${dice}${solo}`,
    KEEPS_TOO_FEW: `You keep too few from a throw of ${dice}${solo}`,
    KEEPS_WRONG_DICE: `You choose the poorer keep from a throw of ${dice}${solo}`,
    BANKS_EARLY: `You bank too early with ${dice} ${standingIn(game)}`,
    ROLLS_ON: `You roll on too long with ${dice} ${standingIn(game)}`,
    TAKES_PIGGYBACK: 'You take piggybacks that are too risky',
    PASSES_PIGGYBACK: 'You pass up good piggybacks',
  };
  return names[fault];
}

/** A cost as a number of mistakes, so that turns and chances can be put in one order. */
export const weightOf = (cost: number, measure: Habit['measure']): number =>
  cost / GRADE_COSTS[measure].MISTAKE;

/** The habits of one game or of many, the costliest first. */
export function addHabits(habits: readonly Habit[]): Habit[] {
  const sums = new Map<string, Habit>();
  for (const habit of habits) {
    const { times = 0, cost = 0 } = sums.get(habit.name) ?? {};
    sums.set(habit.name, { ...habit, times: times + habit.times, cost: cost + habit.cost });
  }
  return [...sums.values()].sort((a, b) => weightOf(b.cost, b.measure) - weightOf(a.cost, a.measure));
}

export const habitsIn = (slips: readonly Slip[]): Habit[] =>
  addHabits(
    slips.map((slip) => ({
      name: habitOf(slip),
      measure: slip.game.seats.length === 1 ? 'TURNS' : 'CHANCE',
      times: 1,
      cost: slip.decision.cost,
    })),
  );
