import { diceGameOf, findPreset, type Rules } from './games.js';

/** A stored rule set, with the options that it leaves out. The stored one is never rewritten. */
export function completeRules(stored: Rules): Rules {
  const absent = Object.entries(diceGameOf(stored).options).flatMap(([option, { whenAbsent }]) =>
    whenAbsent === undefined || option in stored ? [] : [[option, whenAbsent] as const],
  );
  return absent.length === 0 ? stored : { ...stored, ...Object.fromEntries(absent) };
}

/** A rule set as it is stored: without the later options that it does not use, so that an older release can read it. */
export function storedRules(rules: Rules): Rules {
  const { options } = diceGameOf(rules);
  const used = Object.entries(rules).filter(([option, value]) => value !== options[option]?.whenAbsent);
  return Object.fromEntries(used) as Rules;
}

/** The oldest `rulesVersion` that knows the preset and every option in use. */
export function rulesVersionOf(preset: string, rules: Rules): number {
  const { options } = diceGameOf(rules);
  const versions = Object.entries(storedRules(rules)).map(([option, value]) => {
    const spec = options[option];
    return (spec?.kind === 'choice' ? spec.meanings[value as string]?.since : undefined) ?? spec?.since ?? 1;
  });
  return Math.max(findPreset(preset)?.since ?? 1, ...versions);
}
