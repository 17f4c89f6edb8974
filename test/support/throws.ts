import { diceOf, type Die, type Rules } from '@rollbook/rules';

/** Every ordered throw of a hand; of all the dice, unless one is given. */
export function everyThrow(rules: Rules, hand = diceOf(rules).map((_, id) => id)): Die[][] {
  const dice = diceOf(rules);
  return hand.reduce<Die[][]>(
    (throws, id) => throws.flatMap((thrown) => dice[id]!.map((face) => [...thrown, { id, face }])),
    [[]],
  );
}

export function subsetsOf(ids: readonly number[]): number[][] {
  return Array.from({ length: 1 << ids.length }, (_, mask) => ids.filter((_, index) => mask & (1 << index)));
}
