import { copyKeep } from '@rollbook/game';
import {
  diceGameOf,
  diceOf,
  keepsOf,
  PRESETS,
  resolveRules,
  SUN,
  type HouseRules,
  type Keep,
  type ResolvedRules,
  type Rules,
} from '@rollbook/rules';

export interface PublicPreset {
  readonly id: string;
  readonly name: string;
  readonly game: Rules['game'];
  readonly summary: string;
  readonly rules: Rules;
}

/** Copies, so that a caller who changes one changes no game or audit. */
export const presets: readonly PublicPreset[] = PRESETS.map(({ id, name, summary, rules }) => ({
  id,
  name,
  game: rules.game,
  summary,
  rules: structuredClone(rules),
}));

export function rulesOf(preset: string, houseRules: HouseRules | null | undefined): ResolvedRules {
  const resolved = resolveRules(preset, houseRules);
  if ('problem' in resolved) throw new RangeError(`The ${resolved.field} ${resolved.problem}.`);
  return resolved;
}

export const plainFace = (face: string | number): string => String(face).trim().toUpperCase();

export interface KeepOptions {
  readonly houseRules?: HouseRules | null;
  /** In Cosmic Wimpout, the face of a flash that waits to be cleared. */
  readonly flash?: string | number | null;
}

/** Every legal keep of a throw, the dearest first. A keep's `dice` are places in `faces`. */
export function legalKeeps(
  preset: string,
  faces: readonly (string | number)[],
  options: KeepOptions = {},
): Keep[] {
  const { rules } = rulesOf(preset, options.houseRules);
  const [dice, { name }] = [diceOf(rules), diceGameOf(rules)];
  if (!Array.isArray(faces) || faces.length < 1 || faces.length > dice.length)
    throw new RangeError(`A throw in ${name} is a list of 1 to ${dice.length} faces.`);
  const thrown = Array.from(faces, plainFace).map((face, id) => ({ id, face }));
  const known = [...new Set(dice.flat())];
  for (const { face } of thrown) {
    if (!known.includes(face))
      throw new RangeError(`${name} has no face "${face}". Its faces are ${known.join(', ')}.`);
    const most = dice.filter((die) => die.includes(face)).length;
    if (thrown.filter((die) => die.face === face).length > most)
      throw new RangeError(`At most ${most} of the dice can show ${face}.`);
  }
  const flash = options.flash == null ? null : plainFace(options.flash);
  if (flash !== null && (rules.game !== 'wimpout' || flash === SUN || !known.includes(flash)))
    throw new RangeError(`${name} has no flash of "${flash}".`);
  return keepsOf(rules, thrown, flash).map(copyKeep);
}
