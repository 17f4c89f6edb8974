import type { GameInPlay } from '@rollbook/game';
import { msg, type Message } from '@rollbook/messages';
import { GRADE_COSTS } from '../analysis/grades.js';
import type { Fault, Slip } from './slips.js';

/** Slips of one kind, added up. */
export interface Habit {
  /** Such as: You bank too early with three dice when behind. */
  readonly name: Message;
  /** Solo, the cost is in turns, and otherwise in the chance of winning. */
  readonly measure: 'CHANCE' | 'TURNS';
  readonly times: number;
  readonly cost: number;
}

/** A gap of less than this share of the target counts as level. */
const LEVEL = 0.05;

function standingIn({ seats, turn, closer, setup }: GameInPlay): Message {
  if (seats.length === 1) return msg('when solo');
  if (closer !== null) return msg('in a last turn');
  const best = Math.max(...seats.flatMap(({ score, out }, seat) => (out || seat === turn.seat ? [] : score)));
  const lead = (seats[turn.seat]!.score - best) / setup.rules.target;
  return lead >= LEVEL ? msg('when ahead') : lead <= -LEVEL ? msg('when behind') : msg('when level');
}

export function habitOf({ game, fault }: Slip): Message {
  const dice = msg(
    '{count, plural, =1 {one die} =2 {two dice} =3 {three dice} =4 {four dice} =5 {five dice} other {six dice}}',
    { count: game.turn.hand.length },
  );
  const keep = { dice, solo: game.seats.length === 1 };
  const turn = { dice, when: standingIn(game) };
  const names: Record<Fault, Message> = {
    KEEPS_TOO_MANY: msg(
      'You keep too many from a throw of {dice}{solo, select, true { when solo} other {}}',
      keep,
    ),
    KEEPS_TOO_FEW: msg(
      'You keep too few from a throw of {dice}{solo, select, true { when solo} other {}}',
      keep,
    ),
    KEEPS_WRONG_DICE: msg(
      'You choose the poorer keep from a throw of {dice}{solo, select, true { when solo} other {}}',
      keep,
    ),
    BANKS_EARLY: msg('You bank too early with {dice} {when}', turn),
    ROLLS_ON: msg('You roll on too long with {dice} {when}', turn),
    TAKES_PIGGYBACK: msg('You take piggybacks that are too risky'),
    PASSES_PIGGYBACK: msg('You pass up good piggybacks'),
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
    const key = JSON.stringify(habit.name);
    const { times = 0, cost = 0 } = sums.get(key) ?? {};
    sums.set(key, { ...habit, times: times + habit.times, cost: cost + habit.cost });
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
