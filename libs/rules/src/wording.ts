import { msg, type Message } from '@rollbook/messages';
import type { Penalty } from './dice-game.js';
import { diceGameOf, findPreset, type Rules } from './games.js';
import type { HouseRules } from './house-rules.js';
import type { NumberSpec, OptionSpec } from './options.js';

/** A preset's name, without any target that it ends in. */
export function titleOfRules(id: string): Message {
  const preset = findPreset(id);
  return preset ? msg(preset.namesTarget ? diceGameOf(preset.rules).name : preset.name) : msg('{id}', { id });
}

/** A preset's name. One that ends in its target takes the target in force. */
export function nameOfRules(id: string, houseRules?: unknown): Message {
  const preset = findPreset(id);
  if (!preset?.namesTarget) return titleOfRules(id);
  const target = (houseRules as HouseRules | null | undefined)?.target;
  return typeof target === 'number'
    ? msg('{game} to {target}', { game: titleOfRules(id), target })
    : msg(preset.name);
}

/** The rules in force that a game's text file leaves open, as sentences. */
export function termsOf(rules: Rules, seats: number): Message[] {
  const values: HouseRules = { ...rules };
  return Object.entries(diceGameOf(rules).options).flatMap(([option, spec]) => {
    if (spec.needsRivals && seats === 1) return [];
    return (spec.term ? spec.term(rules, seats) : values[option] === true && msg(spec.text)) || [];
  });
}

export function describeRange({ min, max, step }: NumberSpec): Message {
  return msg('{min} to {max, number}{step, plural, =1 {} other {, in {step}s}}', { min, max, step });
}

export function describeValue(spec: OptionSpec, value: unknown): Message {
  if (spec.kind === 'number') return msg('{value, number}', { value: value as number });
  if (spec.kind === 'choice') return msg(spec.meanings[value as string]!.label);
  if (spec.kind === 'switch' || value === null) return value ? msg('on') : msg('off');
  return msg('{points, number} for {after}{consecutive, select, true { in a row} other {}}', {
    ...(value as Penalty),
  });
}
