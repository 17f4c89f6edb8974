import { advance, type Game, type GameEvent, type GameInPlay } from '@rollbook/game';
import { listFaces } from '@rollbook/rules';
import { describeMove, type Analysis, type Weighed } from '@rollbook/strategy';

/** Below this a cost is a table's rounding. */
const LEAST_COST = 1e-6;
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

/** One choice that was not the best. */
export interface Slip extends Example {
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

function habitOf(played: Weighed, best: Weighed, hand: number): string {
  const dice = hand === 1 ? '1 die' : `${hand} dice`;
  if (played.keep && best.keep) {
    const extra = played.keep.dice.length - best.keep.dice.length;
    return `Keeps ${extra > 0 ? 'too many' : extra < 0 ? 'too few' : 'the wrong ones'} of ${dice} thrown`;
  }
  if (played.choice.type === 'bank') return `Banks with ${dice} in hand, where a roll is better`;
  if (best.choice.type === 'bank') return `Rolls ${dice}, where a bank is better`;
  return 'piggyback' in played.choice ? 'Takes a poor piggyback' : 'Passes up a good piggyback';
}

/** The slips of some seats in one game. */
export function slipsIn(events: readonly GameEvent[], { steps }: Analysis, seats: readonly number[]): Slip[] {
  const games: Game[] = [];
  for (const event of events) games.push(advance(games.at(-1) ?? null, event));
  return steps.flatMap(({ version, seat, decision }) => {
    if (seat === null || !seats.includes(seat) || !decision || decision.cost < LEAST_COST) return [];
    const { turn, seats: all } = games[version - 2] as GameInPlay;
    const [best, played] = [decision.alternatives[0]!, decision.alternatives[decision.played]!];
    return {
      seat,
      habit: habitOf(played, best, turn.hand.length),
      cost: decision.cost,
      scores: [...all.slice(seat), ...all.slice(0, seat)].map(({ score }) => score),
      points: turn.points,
      thrown: played.keep && listFaces(turn.lastThrow),
      played: describeMove(played),
      best: describeMove(best),
    };
  });
}

/** One seat's slips, gathered by kind. */
export class Habits {
  private readonly sums = new Map<string, { times: number; cost: number; worst: Example }>();

  add({ seat, habit, ...example }: Slip): void {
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
