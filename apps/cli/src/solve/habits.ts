import { english } from '@rollbook/messages';
import { listFaces } from '@rollbook/rules';
import { describeMove, type Fault, type Slip } from '@rollbook/strategy';

const HABITS_LISTED = 5;

interface Example {
  readonly cost: number;
  /** The bot's own first. */
  readonly scores: readonly number[];
  /** Of the turn, before the move. */
  readonly points: number;
  /** The throw that was kept from. Null for a roll or a bank. */
  readonly thrown: string | null;
  readonly played: string;
  readonly best: string;
}

/** A slip, in the few values that cross to another thread. */
export interface NotedSlip extends Example {
  readonly seat: number;
  readonly habit: string;
}

export interface Habit {
  readonly habit: string;
  readonly timesPerGame: number;
  /** In the chance of winning or, solo, in turns. */
  readonly costPerGame: number;
  readonly worst: Example;
}

const HABITS: Readonly<Record<Fault, (dice: string) => string>> = {
  KEEPS_TOO_MANY: (dice) => `Keeps too many of ${dice} thrown`,
  KEEPS_TOO_FEW: (dice) => `Keeps too few of ${dice} thrown`,
  KEEPS_WRONG_DICE: (dice) => `Keeps the wrong ones of ${dice} thrown`,
  BANKS_EARLY: (dice) => `Banks with ${dice} in hand, where a roll is better`,
  ROLLS_ON: (dice) => `Rolls ${dice}, where a bank is better`,
  TAKES_PIGGYBACK: () => 'Takes a poor piggyback',
  PASSES_PIGGYBACK: () => 'Passes up a good piggyback',
};

export function noteSlip({ game: { turn, seats }, decision, fault }: Slip): NotedSlip {
  const [best, played] = [decision.alternatives[0]!, decision.alternatives[decision.played]!];
  return {
    seat: turn.seat,
    habit: HABITS[fault](turn.hand.length === 1 ? '1 die' : `${turn.hand.length} dice`),
    cost: decision.cost,
    scores: [...seats.slice(turn.seat), ...seats.slice(0, turn.seat)].map(({ score }) => score),
    points: turn.points,
    thrown: played.keep && listFaces(turn.lastThrow),
    played: english(describeMove(played)),
    best: english(describeMove(best)),
  };
}

/** One seat's slips, gathered by kind. */
export class Habits {
  private readonly sums = new Map<string, { times: number; cost: number; worst: Example }>();

  add({ seat, habit, ...example }: NotedSlip): void {
    const { times = 0, cost = 0, worst = example } = this.sums.get(habit) ?? {};
    this.sums.set(habit, {
      times: times + 1,
      cost: cost + example.cost,
      worst: example.cost > worst.cost ? example : worst,
    });
  }

  costliest(games: number): Habit[] {
    return [...this.sums]
      .map(([habit, { times, cost, worst }]) => {
        return { habit, timesPerGame: times / games, costPerGame: cost / games, worst };
      })
      .sort((a, b) => b.costPerGame - a.costPerGame)
      .slice(0, HABITS_LISTED);
  }
}

export function habitLines(habits: readonly Habit[], solo: boolean): string[] {
  if (habits.length === 0) return ['  None: every choice was the best.'];
  const price = (cost: number): string => (solo ? cost.toFixed(3) : `${(100 * cost).toFixed(2)}%`);
  return habits.flatMap(({ habit, timesPerGame, costPerGame, worst }) => [
    `${price(costPerGame).padStart(8)}  ${habit} (${timesPerGame.toFixed(2)} times a game)`,
    `          Worst: at ${worst.scores.join(' to ')} with ${worst.points} in the turn` +
      `${worst.thrown === null ? '' : `, threw ${worst.thrown}`}. ${worst.played}; best: ${worst.best}.`,
  ]);
}
