import type { Judgement } from './dice-game.js';
import type { Die, Face } from './dice.js';
import { diceOf, type Rules } from './games.js';
import type { KeepLimits } from './keep-limits.js';
import { judgeThrow } from './keeps.js';

/** Dice to throw, and the flash that waits. */
export interface Hand {
  readonly dice: readonly number[];
  readonly flash: Face | null;
}

/** Each throw of a hand once, with the number of orders in which like dice can show it. */
export function throwsOf(rules: Rules, { dice }: Hand): { thrown: Die[]; ways: number }[] {
  const faces = diceOf(rules);
  let throws = [{ thrown: [] as Die[], ways: 1 }];
  for (const id of dice) {
    const longer = new Map<string, (typeof throws)[number]>();
    for (const { thrown, ways } of throws) {
      for (const face of faces[id]!) {
        const next = [...thrown, { id, face }];
        const key = next
          .map((die) => `${faces.indexOf(faces[die.id]!)}:${die.face}`)
          .sort()
          .join();
        if (!longer.has(key)) longer.set(key, { thrown: next, ways: 0 });
        longer.get(key)!.ways += ways;
      }
    }
    throws = [...longer.values()];
  }
  return throws;
}

/** The chance that a throw has this outcome. A void throw is thrown again, so it does not count. */
export function chanceOf(
  outcome: Judgement['outcome'],
  rules: Rules,
  hand: Hand,
  limits: KeepLimits | null,
): number {
  let [found, counted] = [0, 0];
  for (const { thrown, ways } of throwsOf(rules, hand)) {
    const judged = judgeThrow(rules, thrown, hand.flash, limits).outcome;
    if (judged !== 'VOID') counted += ways;
    if (judged === outcome) found += ways;
  }
  return found / counted;
}
