import { diceGameOf, endingOf, isExact, type Rules } from '@rollbook/rules';
import { lastTurnOdds, throwOdds } from '../solver/last-turn-odds.js';
import { bestTurn, chaseOdds, leastBank, stepsIn } from '../solver/single-turn.js';
import { turnGraphOf } from '../solver/turn-graph.js';
import type { SeatView } from '../strategy.js';
import type { Standings } from './outlook.js';

/** How a game is taken for a race, in turns. Fitted to the exact tables; MASTER plays by them, so they never change. */
export interface RaceShape {
  /** The spread of a race, for the square root of the turns that its runners still need. */
  readonly spread: number;
  /** Added to those turns. It sets how sure a race is when it is all but run. */
  readonly doubt: number;
  /** The worth of moving a whole round sooner. */
  readonly tempo: number;
}

const RACE_SHAPES: Readonly<Record<'AT_ONCE' | 'LAST_TURNS', RaceShape>> = {
  AT_ONCE: { spread: 0.5, doubt: -1, tempo: 1.1 },
  LAST_TURNS: { spread: 0.72, doubt: 0, tempo: 1 },
};

/** The turns that it takes, beyond the usual, to land on an exact target. */
const LANDING = 1;

/** About one turn in five is a bust under any preset. */
const BUST_RATE = 0.2;

/** e to the power -x. `Math.exp` may differ between engines in its last digit, and a bot's choice must not. */
function decay(x: number): number {
  let value = 1 / (1 + x / 256);
  for (let halvings = 0; halvings < 8; halvings++) value *= value;
  return value;
}

/** The points by which having yet to enter sets a seat back. */
function entryCostOf(rules: Rules, best: number): number {
  if (rules.openingThrow) return best * (1 / throwOdds(rules)(stepsIn(rules, rules.opening)) - 1);
  const opening = bestTurn({ ...rules, minimumBank: Math.max(rules.minimumBank, rules.opening) });
  return (best - opening) / chaseOdds(rules)(leastBank(rules, false));
}

/** Of equals the earlier in `running` leads, and the seat that has just played comes last there. */
function leaderOf(seats: readonly SeatView[], running: readonly number[]): number {
  return running.reduce((best, seat) => (seats[seat]!.score > seats[best]!.score ? seat : best));
}

/** An estimate for any rules and any number of seats: each seat runs towards the target at its best turn's pace. */
export class Race {
  private readonly step: number;
  private readonly leastBanks: readonly number[];
  private readonly pace: number;
  private readonly strikeCost: number;
  private readonly entryCost: number;
  private readonly chase: (need: number) => number;
  private readonly shape: RaceShape;

  constructor(private readonly rules: Rules) {
    const { lastTurns, oneThrow } = endingOf(rules);
    this.shape = RACE_SHAPES[lastTurns && !oneThrow ? 'LAST_TURNS' : 'AT_ONCE'];
    const penalty = diceGameOf(rules).penalty(rules);
    const best = bestTurn(rules);
    const charge = penalty ? penalty.points / penalty.after : 0;
    this.strikeCost = penalty?.consecutive && penalty.after > 1 ? charge * BUST_RATE : charge;
    this.pace = Math.max(best - BUST_RATE * this.strikeCost, best / 4);
    this.entryCost = entryCostOf(rules, best);
    this.chase = lastTurnOdds(rules);
    this.step = turnGraphOf(rules).step;
    this.leastBanks = oneThrow ? [0, 0] : [leastBank(rules, false), leastBank(rules, true)];
  }

  /** The turns that a seat still needs to reach the target. */
  turnsLeft({ score, strikes, entered }: SeatView): number {
    const distance = this.rules.target - score + strikes * this.strikeCost + (entered ? 0 : this.entryCost);
    // The last turn counts in full, however little of it is needed.
    return distance / this.pace + (isExact(this.rules) ? 0.8 + LANDING : 0.8);
  }

  /** Each seat's chance of winning, once the turn of seat `after` is over. */
  chances({ seats, closer }: Standings, after: number): number[] {
    const order = seats.map((_, step) => (after + 1 + step) % seats.length);
    const running = order.filter((seat) => !seats[seat]!.out);
    if (running.length === 1) return seats.map(({ out }) => Number(!out));
    if (closer !== null) {
      if (endingOf(this.rules).knockOut) return this.challenges(seats, running);
      const toCome = order.slice(0, order.indexOf(closer)).filter((seat) => running.includes(seat));
      return this.lastTurns(seats, toCome, running);
    }
    const { spread, doubt, tempo } = this.shape;
    const needs = running.map(
      (seat, place) => this.turnsLeft(seats[seat]!) + (tempo * place) / running.length,
    );
    const least = Math.min(...needs);
    const weights = needs.map((need) => decay((need - least) / (spread * Math.sqrt(need + least + doubt))));
    const total = weights.reduce((sum, weight) => sum + weight);
    return seats.map((_, seat) => (weights[running.indexOf(seat)] ?? 0) / total);
  }

  /** Whoever last passes the leading total wins. That a seat may raise the mark for the next is left out. */
  private lastTurns(
    seats: readonly SeatView[],
    toCome: readonly number[],
    running: readonly number[],
  ): number[] {
    const leader = leaderOf(seats, running);
    const chances = seats.map(() => 0);
    let unbeaten = 1;
    for (const seat of toCome.toReversed().filter((each) => each !== leader)) {
      chances[seat] = unbeaten * this.oddsAgainst(seats[leader]!, seats[seat]!);
      unbeaten -= chances[seat];
    }
    return chances.with(leader, unbeaten);
  }

  /** The leader must outlast each challenger. The challengers share the rest by their odds against the leader. */
  private challenges(seats: readonly SeatView[], running: readonly number[]): number[] {
    const leader = leaderOf(seats, running);
    const odds = seats.map((seat, index) =>
      seat.out || index === leader ? 0 : this.oddsAgainst(seats[leader]!, seat),
    );
    const unbeaten = odds.reduce((chance, each) => chance * (1 - each), 1);
    const total = odds.reduce((sum, each) => sum + each);
    return odds.map((each) => each && ((1 - unbeaten) * each) / total).with(leader, unbeaten);
  }

  private oddsAgainst(leader: SeatView, { score, entered }: SeatView): number {
    const need = (leader.score - score) / this.step + (this.rules.bump ? 0 : 1);
    return this.chase(Math.max(need, this.leastBanks[Number(entered)]!));
  }
}
