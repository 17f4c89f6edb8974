import { list, msg } from '@rollbook/messages';
import type { Objection } from './catalogue.js';
import type { Judgement } from './dice-game.js';
import { holdsAll, idsOf, type Choice, type Die, type Face, type Keep } from './dice.js';
import { diceGameOf, type Rules } from './games.js';
import { objectToPoints, withinLimits, type KeepLimits } from './keep-limits.js';

export type KeepRuling = { readonly keep: Keep } | { readonly objections: readonly Objection[] };

/** Cached, because one throw is judged three times: when it is made, shown and kept from. */
const judged = new WeakMap<readonly Die[], { rules: Rules; flash: Face | null; judgement: Judgement }>();

function judgeOnce(rules: Rules, thrown: readonly Die[], flash: Face | null): Judgement {
  const known = judged.get(thrown);
  if (known?.rules === rules && known.flash === flash) return known.judgement;
  const judgement = diceGameOf(rules).judge(rules, thrown, flash);
  judged.set(thrown, { rules, flash, judgement });
  return judgement;
}

export function judgeThrow(
  rules: Rules,
  thrown: readonly Die[],
  flash: Face | null,
  limits: KeepLimits | null = null,
): Judgement {
  const judgement = judgeOnce(rules, thrown, flash);
  return limits ? withinLimits(judgement, limits) : judgement;
}

/** Every legal keep of a throw, the dearest first. */
export function keepsOf(
  rules: Rules,
  thrown: readonly Die[],
  flash: Face | null,
  limits: KeepLimits | null = null,
): readonly Keep[] {
  const judgement = judgeThrow(rules, thrown, flash, limits);
  return judgement.outcome === 'KEEP' ? judgement.keeps : [];
}

/** The keep that a choice means, or every rule that it breaks. The throw must have a keep. */
export function chooseKeep(
  rules: Rules,
  thrown: readonly Die[],
  flash: Face | null,
  choice: Choice,
  limits: KeepLimits | null = null,
): KeepRuling {
  if (choice.dice.length === 0) {
    return {
      objections: [{ rule: 'keep.empty', message: msg('Choose at least one scoring die to set aside.') }],
    };
  }
  if (!holdsAll(idsOf(thrown), choice.dice) || new Set(choice.dice).size < choice.dice.length) {
    const message = msg('Choose from the dice just thrown (ids {ids}), and name each once.', {
      ids: list('comma', idsOf(thrown)),
    });
    return { objections: [{ rule: 'keep.not-in-throw', message }] };
  }
  const keeps = keepsOf(rules, thrown, flash);
  const [keep, another] = keeps.filter(
    ({ dice, sunAs, flash: face }) =>
      dice.length === choice.dice.length &&
      holdsAll(dice, choice.dice) &&
      sunAs === (choice.sunAs ?? null) &&
      face === (choice.flash ?? face),
  );
  if (!keep || another) return { objections: diceGameOf(rules).objectToKeep(thrown, keeps, choice) };
  const objection = limits && objectToPoints(limits, keep.points);
  return objection ? { objections: [objection] } : { keep };
}
