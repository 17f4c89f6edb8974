import type { Penalty } from './dice-game.js';
import { diceGameOf, findPreset, type Rules } from './games.js';
import type { BadField, HouseRules } from './house-rules.js';
import { figure, type NumberSpec, type OptionSpec, type OptionSpecs } from './options.js';

/** A preset's name. One that ends in its target takes the target in force. */
export function nameOfRules(preset: string, houseRules?: unknown): string {
  const name = findPreset(preset)?.name ?? preset;
  const target = (houseRules as HouseRules | null | undefined)?.target;
  return typeof target === 'number' ? name.replace(/ to \d+$/, ` to ${target}`) : name;
}

/** The rules in force that a game's text file leaves open, as sentences. */
export function termsOf(rules: Rules, seats: number): string[] {
  const values: HouseRules = { ...rules };
  return Object.entries(diceGameOf(rules).options).flatMap(([option, spec]) => {
    if (spec.needsRivals && seats === 1) return [];
    return (spec.term ? spec.term(rules, seats) : values[option] === true && spec.text) || [];
  });
}

export function describeRange({ min, max, step }: NumberSpec): string {
  return `${min} to ${figure(max)}${step > 1 ? `, in ${step}s` : ''}`;
}

export function describeValue(spec: OptionSpec, value: unknown): string {
  if (spec.kind === 'number') return figure(value as number);
  if (spec.kind === 'choice') return spec.meanings[value as string]!.label;
  if (spec.kind === 'switch' || value === null) return value ? 'on' : 'off';
  const { after, points, consecutive } = value as Penalty;
  return `${figure(points)} for ${after}${consecutive ? ' in a row' : ''}`;
}

/** A fault's problem, with the other options in it called by their labels. */
export function problemInWords({ problem }: BadField, options: OptionSpecs): string {
  return problem.replace(/\b[a-z]+[A-Z]\w+/g, (name) => (options[name] ? `“${options[name].label}”` : name));
}

/** A fault of `resolveRules` as a sentence for a player. */
export function faultInWords(preset: string, fault: BadField): string {
  const rules = findPreset(preset)?.rules;
  if (!rules) return 'There is no such preset here.';
  const { options } = diceGameOf(rules);
  const option = fault.field.split('.')[1]!;
  return `${options[option]?.label ?? option} ${problemInWords(fault, options)}.`;
}
