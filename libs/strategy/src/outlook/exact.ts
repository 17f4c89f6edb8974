import { endingOf } from '@rollbook/rules';
import { Duel } from '../solver/duel.js';
import { challengeStakes, lastTurnOdds } from '../solver/last-turn-odds.js';
import { chaseStakes, leastBank, stepsIn } from '../solver/single-turn.js';
import { Solo } from '../solver/solo.js';
import type { TableSpec } from '../tables.js';
import type { Outlook, Standings } from './outlook.js';

/** The last turns are worked out from the totals themselves, with no table. */
const clearOfFloor =
  ({ exactFrom }: TableSpec) =>
  ({ seats, closer }: Standings): boolean =>
    closer !== null || seats.every(({ score }) => score >= exactFrom);

export function duelOutlook(spec: TableSpec, table: Float32Array): Outlook {
  const { rules } = spec;
  const duel = new Duel(rules, table);
  return {
    measure: 'CHANCE',
    isExact: clearOfFloor(spec),
    stakes({ seats, closer }, seat) {
      const [me, rival] = [seats[seat]!, seats[1 - seat]!];
      if (closer === null) return duel.stakes(duel.ladder.footingOf(me), duel.ladder.footingOf(rival));
      const [need, least] = [stepsIn(rules, rival.score - me.score) + 1, leastBank(rules, me.entered)];
      return endingOf(rules).knockOut
        ? challengeStakes(need, least, lastTurnOdds(rules))
        : chaseStakes(need, least);
    },
  };
}

export function soloOutlook(spec: TableSpec, table: Float32Array): Outlook {
  const solo = new Solo(spec.rules, table);
  return {
    measure: 'TURNS',
    isExact: clearOfFloor(spec),
    stakes: ({ seats }) => solo.stakes(solo.ladder.footingOf(seats[0]!)),
  };
}
