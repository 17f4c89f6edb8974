import { diceGameOf, endingOf, type Rules } from '@rollbook/rules';
import { lastTurnOdds } from '../solver/last-turn-odds.js';
import { leastBank } from '../solver/single-turn.js';
import { turnGraphOf } from '../solver/turn-graph.js';
import type { SeatView } from '../view.js';
import type { Standings } from './outlook.js';
import { secondRaceModel } from './race-model-2.js';
import type { PiggybackOffer, RaceModel } from './race-model.js';

/** A tie goes to the earlier seat in `running`, where the seat that has just played comes last. */
function leaderOf(seats: readonly SeatView[], running: readonly number[]): number {
  return running.reduce((best, seat) => (seats[seat]!.score > seats[best]!.score ? seat : best));
}

/** An estimate for any rules and any number of seats: a model of the race to the target, and then the last turns. */
export class Race {
  private readonly step: number;
  private readonly leastBanks: readonly number[];
  private readonly chase: (need: number, hand?: number) => number;

  constructor(
    private readonly rules: Rules,
    readonly model: RaceModel = secondRaceModel(rules),
  ) {
    this.chase = lastTurnOdds(rules);
    this.step = turnGraphOf(rules).step;
    this.leastBanks = endingOf(rules).oneThrow ? [0, 0] : [leastBank(rules, false), leastBank(rules, true)];
  }

  /** Each seat's chance of winning, once the turn of seat `after` is over. Its bank may have left an offer. */
  chances({ seats, closer }: Standings, after: number, left?: PiggybackOffer): number[] {
    const running: number[] = [];
    for (let step = 1; step <= seats.length; step++)
      if (!seats[(after + step) % seats.length]!.out) running.push((after + step) % seats.length);
    if (running.length === 1) return seats.map(({ out }) => Number(!out));
    const { rules } = this;
    const offer =
      left && diceGameOf(rules).mayPiggyback(rules, seats[running[0]!]!, left.steps * this.step)
        ? left
        : undefined;
    if (closer !== null) {
      if (endingOf(rules).knockOut) return this.challenges(seats, running);
      const placeOf = (seat: number): number => (seat - after - 1 + seats.length) % seats.length;
      const toCome = running.filter((seat) => placeOf(seat) < placeOf(closer));
      return this.lastTurns(seats, toCome, running, endingOf(rules).oneThrow ? undefined : offer);
    }
    const weights = this.model.weights(
      running.map((seat) => seats[seat]!),
      offer,
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    const chances = seats.map(() => 0);
    running.forEach((seat, place) => (chances[seat] = weights[place]! / total));
    return chances;
  }

  /** Whoever last passes the leading total wins. This ignores that one seat may raise the total that the next must beat. */
  private lastTurns(
    seats: readonly SeatView[],
    toCome: readonly number[],
    running: readonly number[],
    offer: PiggybackOffer | undefined,
  ): number[] {
    const leader = leaderOf(seats, running);
    const level = this.levelWith(leader, seats, running);
    const chances = seats.map(() => 0);
    let unbeaten = 1;
    for (const seat of toCome.toReversed().filter((each) => each !== leader || level.length > 1)) {
      chances[seat] =
        unbeaten * this.oddsAgainst(seats[leader]!, seats[seat]!, seat === running[0] ? offer : undefined);
      unbeaten -= chances[seat];
    }
    for (const seat of level) chances[seat]! += unbeaten / level.length;
    return chances;
  }

  /** The seats that share the lead. They are taken to have even chances in a play-off. */
  private levelWith(leader: number, seats: readonly SeatView[], running: readonly number[]): number[] {
    return this.rules.playOff
      ? running.filter((seat) => seats[seat]!.score === seats[leader]!.score)
      : [leader];
  }

  /** The leader must outlast each challenger. The challengers share the rest by their odds against the leader. */
  private challenges(seats: readonly SeatView[], running: readonly number[]): number[] {
    const leader = leaderOf(seats, running);
    const level = this.levelWith(leader, seats, running);
    const odds = seats.map((seat, index) =>
      seat.out || level.includes(index) ? 0 : this.oddsAgainst(seats[leader]!, seat),
    );
    const unbeaten = odds.reduce((chance, each) => chance * (1 - each), 1);
    const total = odds.reduce((sum, each) => sum + each);
    return odds.map((each, seat) =>
      level.includes(seat) ? unbeaten / level.length : each && ((1 - unbeaten) * each) / total,
    );
  }

  private oddsAgainst(leader: SeatView, { score, entered }: SeatView, offer?: PiggybackOffer): number {
    const need = (leader.score - score) / this.step + (this.rules.bump ? 0 : 1);
    const least = Math.max(need, this.leastBanks[Number(entered)]!);
    const fresh = this.chase(least);
    return offer ? Math.max(fresh, this.chase(least - offer.steps, offer.hand)) : fresh;
  }
}
