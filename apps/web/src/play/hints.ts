import type { GameInPlay } from '@rollbook/game';
import type { Frame } from '@rollbook/record';
import { diceGameOf, ruleOf, SUN, type Objection, type Rule, type RuleId } from '@rollbook/rules';
import type { Offers } from './offers.js';
import type { Entry } from './use-entry.js';
import type { Pick } from './use-pick.js';

/** Rules that a newcomer would not guess, the most surprising first. */
const LESSONS: readonly RuleId[] = [
  'wimpout.supernova',
  'wimpout.instant-win',
  'wimpout.freight-train',
  'wimpout.every-die',
  'wimpout.futtless',
  'wimpout.must-roll-on',
  'wimpout.flash',
  'farkle.penalty',
  'turn.hot-dice',
  'turn.bust',
  'game.last-turns',
  'game.roll-off',
];

export function lessonOf({ ruling }: Frame): Rule | undefined {
  const id = LESSONS.find((lesson) => ruling?.rules.includes(lesson));
  return id && ruleOf(id);
}

/** Two lines under the dice: what is going on, and the rule behind it. */
export interface Hint {
  readonly lead: string;
  readonly rule?: { readonly name: string; readonly text: string } | undefined;
}

function cited(objection: Objection | undefined): Hint['rule'] {
  return objection && { name: ruleOf(objection.rule).name, text: objection.message };
}

function onPick(game: GameInPlay, { ruling, thrown, dice, options }: Pick, { bank }: Offers): Hint {
  if ('objections' in ruling)
    return {
      lead: dice.length === 0 ? 'Tap the bright dice to keep them.' : 'That is not a keep.',
      rule: cited(bank.objection),
    };
  const { rules } = game.setup;
  const diceGame = diceGameOf(rules);
  const parts = diceGame.scoreParts(rules, thrown, ruling.keep);
  const terms = parts.map(({ label, points }) => (parts.length > 1 ? `${label} (${points})` : label));
  const lead = `${terms.join(' + ')} = ${ruling.keep.points}`;
  if (bank.objection) return { lead, rule: cited(bank.objection) };
  if (options.length > 1)
    return {
      lead,
      rule: {
        name: ruleOf('wimpout.sun').name,
        text: 'Outside a flash it counts as 5 or 10, or stays in hand.',
      },
    };
  if (dice.length === thrown.length) return { lead, rule: ruleOf('turn.hot-dice') };
  return {
    lead,
    rule: {
      name: 'Roll or bank?',
      text: `If the next throw scores nothing, a ${diceGame.bust} takes all ${bank.detail}.`,
    },
  };
}

/** Hint for the seat on turn. `shown` ends with the frame in view. */
export function hintOf(
  game: GameInPlay,
  shown: readonly Frame[],
  offers: Offers,
  pick: Pick | null,
  entry: Entry | null,
): Hint {
  if (pick) return onPick(game, pick, offers);
  const { dice } = diceGameOf(game.setup.rules);
  const black = game.turn.hand.length > 1 && game.turn.hand.some((id) => dice[id]!.includes(SUN));
  const lead = !entry
    ? game.turn.points > 0 && !offers.bank.objection
      ? 'Roll on, or bank.'
      : 'Roll the dice.'
    : (entry.problem ?? (black ? 'Enter the faces, black die last.' : 'Throw, and enter the faces.'));
  if (game.turn.lastThrow.length > 0) return { lead, rule: cited(offers.bank.objection) };
  // What ended the turn before is still news.
  const since = shown.slice(
    shown.findLastIndex(({ event }) => event.type === 'DiceRolled' || event.type === 'DiceSetAside') + 1,
  );
  return { lead, rule: since.map(lessonOf).findLast(Boolean) ?? cited(offers.bank.objection) };
}
