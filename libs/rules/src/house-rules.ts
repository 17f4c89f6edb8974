import { joined, msg, text, type Message } from '@rollbook/messages';
import { diceGameOf, findPreset, PRESETS, type Rules } from './games.js';
import { clashIn } from './mixes.js';
import type { NumberSpec, OptionSpec } from './options.js';

/** Overrides of a preset's options, by name. */
export type HouseRules = Readonly<Record<string, unknown>>;

export interface BadField {
  readonly field: string;
  /** As the API says it, after the field. */
  readonly problem: string;
  /** A sentence for a player, which calls each option by its label. */
  readonly words: Message;
}

export interface ResolvedRules {
  readonly rules: Rules;
  /** Only the options that differ from the preset; null if none does. */
  readonly houseRules: HouseRules | null;
}

/** Shortened, because a record's house rules are unchecked input and may be huge. */
const MAX_FAULTS = 30;

function checkNumber(
  field: string,
  label: string,
  { min, max, step }: NumberSpec,
  value: unknown,
): BadField | null {
  if (typeof value === 'number' && value >= min && value <= max && value % step === 0) return null;
  return {
    field,
    problem: `must be a ${step === 1 ? 'whole number' : `multiple of ${step}`} from ${min} to ${max}`,
    words: msg(
      '{label} must be a {step, plural, =1 {whole number} other {multiple of {step}}} from {min} to {max}.',
      { label: msg(label), step, min, max },
    ),
  };
}

/** One value against its own bounds, whatever the other options are. */
export function checkOption(field: string, spec: OptionSpec, value: unknown): BadField | null {
  const bad = (problem: string): BadField => ({
    field,
    problem,
    words: msg('{label} has a value that it cannot take.', { label: msg(spec.label) }),
  });
  if (spec.kind === 'number') return checkNumber(field, spec.label, spec, value);
  if (spec.kind === 'switch') return typeof value === 'boolean' ? null : bad('must be true or false');
  if (spec.kind === 'choice')
    return spec.choices.includes(value as string) ? null : bad(`must be one of ${spec.choices.join(', ')}`);
  if (value === null) return null;
  const { after, points, consecutive, ...others } = value as Record<string, unknown>;
  if (typeof consecutive !== 'boolean' || Object.keys(others).length > 0)
    return bad('must be null or hold after, points and consecutive');
  return (
    checkNumber(`${field}.after`, text('Strikes'), spec.after, after) ??
    checkNumber(`${field}.points`, text('Points lost'), spec.points, points)
  );
}

/** With five dice, a preset's combinations of six are left out, and a house rule that asks for one is refused. */
function fitToDice(rules: Rules, changed: HouseRules): Rules | BadField {
  if (rules.game !== 'farkle' || rules.diceCount === 6) return rules;
  const ofSix = Object.entries(diceGameOf(rules).options).filter(([, spec]) => spec.needsSixDice);
  const [option, spec] = ofSix.find(([name]) => changed[name]) ?? [];
  if (!spec)
    return {
      ...rules,
      ...Object.fromEntries(ofSix.map(([name, { kind }]) => [name, kind === 'switch' ? false : 0])),
    };
  return {
    field: `houseRules.${option}`,
    problem: 'needs six dice, and diceCount is 5',
    words: msg('“{label}” needs six dice, and this game has five.', { label: msg(spec.label) }),
  };
}

function sameValue(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  return Object.entries(a).every(([key, value]) => (b as HouseRules)[key] === value);
}

/** Lays house rules over a preset. Null leaves an option alone, except that it turns a penalty off. */
export function resolveRules(presetId: string, overrides?: HouseRules | null): ResolvedRules | BadField {
  const preset = findPreset(presetId);
  if (!preset)
    return {
      field: 'preset',
      problem: `must be one of ${PRESETS.map(({ id }) => id).join(', ')}`,
      words: msg('There is no such preset here.'),
    };
  const { options, name } = diceGameOf(preset.rules);
  const standard: HouseRules = { ...preset.rules };
  const changed: Record<string, unknown> = {};
  const faults: BadField[] = [];
  for (const [option, value] of Object.entries(overrides ?? {})) {
    const field = `houseRules.${option}`;
    const spec = Object.hasOwn(options, option) ? options[option] : undefined;
    if (value === undefined || (value === null && spec?.kind !== 'penalty')) continue;
    const bad = spec
      ? checkOption(field, spec, value)
      : {
          field,
          problem: `is not an option of ${name}`,
          words: msg('{option} is not an option of {name}.', { option, name }),
        };
    if (bad) faults.push(bad);
    else if (!sameValue(standard[option], value))
      changed[option] = typeof value === 'object' && value ? { ...value } : value;
  }
  const [first, ...others] = faults.slice(0, MAX_FAULTS);
  if (first) {
    const problem = [first.problem, ...others.map((other) => `${other.field} ${other.problem}`)].join('; ');
    return {
      ...first,
      problem,
      words: joined(
        'space',
        [first, ...others].map(({ words }) => words),
      ),
    };
  }
  const rules = fitToDice({ ...preset.rules, ...changed }, changed);
  if ('problem' in rules) return rules;
  const clash = clashIn(rules);
  if (clash) return { field: `houseRules.${clash[0]}`, problem: clash[1], words: clash[2] };
  return { rules, houseRules: Object.keys(changed).length > 0 ? changed : null };
}
