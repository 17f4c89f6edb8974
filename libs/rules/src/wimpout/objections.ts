import { list, msg, type Message } from '@rollbook/messages';
import type { Objection } from '../catalogue.js';
import type { AfterKeep } from '../dice-game.js';
import { diceWithIds, facesOf, holdsAll, type Choice, type Die, type Keep } from '../dice.js';
import { SUN } from './rules.js';

/** What is wrong with the use of the Sun or the naming of a flash, if anything. */
function sunFault(sun: Die | undefined, keeps: readonly Keep[], choice: Choice): Message | null {
  const sunKept = sun !== undefined && choice.dice.includes(sun.id);
  const sunFree = keeps.some((keep) => keep.sunAs !== null);
  if (sun && !sunFree && !sunKept) return msg('The Sun must make a flash with the pair. Keep it too.');
  if (sunKept && sunFree && choice.sunAs !== 5 && choice.sunAs !== 10)
    return msg('Say whether the Sun counts as 5 or as 10.');
  if (choice.sunAs != null && !(sunKept && sunFree)) {
    return sunKept
      ? msg('The Sun is part of the flash, so it cannot count as 5 or 10.')
      : msg('This keep has no Sun to count as 5 or 10.');
  }
  const exact = keeps.filter(
    (keep) => keep.dice.length === choice.dice.length && holdsAll(keep.dice, choice.dice),
  );
  const faces = [...new Set((exact.length > 0 ? exact : keeps).flatMap((keep) => keep.flash ?? []))];
  const options = list(
    'or',
    faces.map((face) => msg('{face}s', { face })),
  );
  if (choice.flash != null && !faces.includes(choice.flash)) {
    return faces.length > 0
      ? msg('The flash here can only be of {options}.', { options })
      : msg('These dice make no flash. Name only the dice.');
  }
  return choice.flash == null && exact.length > 1 && faces.length > 1
    ? msg('Say which flash the Sun makes: {options}.', { options })
    : null;
}

export function objectToKeep(thrown: readonly Die[], keeps: readonly Keep[], choice: Choice): Objection[] {
  const objections: Objection[] = [];
  const sun = thrown.find((die) => die.face === SUN);
  const chosen = choice.dice.filter((id) => id !== sun?.id);
  const covering = keeps.filter((keep) => holdsAll(keep.dice, chosen));
  // Leaving out a Sun that a flash needs breaks another rule. This one covers every other die.
  const leavesNothing = (keep: Keep): boolean =>
    keep.dice.every((id) => choice.dice.includes(id) || (id === sun?.id && keep.sunAs === null));
  const instead = facesOf(diceWithIds(thrown, (covering[0] ?? keeps[0]!).dice));
  if (covering.length === 0) {
    objections.push({
      rule: 'keep.not-scoring',
      message: msg('Not all of those dice score. Keep only what does, such as {instead}.', { instead }),
    });
  }
  if (!(covering.length > 0 ? covering : keeps).some(leavesNothing)) {
    objections.push({
      rule: 'wimpout.keep-all-scoring',
      message: msg('Everything that scores must be set aside. Keep {instead}.', { instead }),
    });
  }
  const fault = sunFault(sun, keeps, choice);
  if (fault !== null) objections.push({ rule: 'wimpout.sun', message: fault });
  return objections;
}

export function objectToBank({ flash, hotDice }: AfterKeep): Objection[] {
  const objections: Objection[] = [];
  if (flash !== null) {
    objections.push({
      rule: 'wimpout.futtless',
      message: msg('Your flash of {flash}s must be cleared before you bank. Roll again.', { flash }),
    });
  }
  if (hotDice) {
    objections.push({
      rule: 'wimpout.must-roll-on',
      message: msg('You scored with all five dice. You may not want to, but you must roll again.'),
    });
  }
  return objections;
}
