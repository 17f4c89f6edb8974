import { describeChase, isLastThrow, lastTurnName, limitsOf, type GameInPlay } from '@rollbook/game';
import { list } from '@rollbook/messages';
import type { Frame } from '@rollbook/record';
import { diceGameOf, diceOf, ruleOf, SUN, type Keep, type Objection, type RuleId } from '@rollbook/rules';
import { t } from '../../ui/words.js';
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
  'farkle.toxic-twos',
  'keep.below-opening',
  'keep.past-target',
  'bank.hot-dice',
  'bank.bump',
  'farkle.penalty',
  'turn.hot-dice',
  'turn.bust',
  'game.last-turns',
  'game.until-unbeaten',
  'game.last-throw',
  'game.roll-off',
];

/** A rule in the reader's language, with its own text unless another is given. */
const told = (id: RuleId, text = t(ruleOf(id).text)): Hint['rule'] => ({ name: t(ruleOf(id).name), text });

export function lessonOf({ ruling }: Frame): Hint['rule'] {
  const id = LESSONS.find((lesson) => ruling?.rules.includes(lesson));
  return id && told(id);
}

/** Two lines under the dice: what is going on, and the rule behind it. */
export interface Hint {
  readonly lead: string;
  readonly rule?: { readonly name: string; readonly text: string } | undefined;
}

function cited(objection: Objection | undefined): Hint['rule'] {
  return objection && told(objection.rule, t(objection.message));
}

/** What the Sun may do in a throw that offers several keeps. */
function sunText(options: readonly Keep[], thrown: number): string {
  if (options.every(({ sunAs }) => sunAs === null))
    return t('With two pairs it must make a flash with one of them.');
  if (options.some(({ sunAs }) => sunAs === null))
    return t('Outside a flash it counts as 5 or 10, or stays in hand.');
  if (options[0]!.dice.length > 1) return t('Every die must score, so it must be kept, as 5 or 10.');
  return thrown > 1
    ? t('Nothing else scores, so it must be kept, as 5 or 10.')
    : t('It is the only die, so it must be kept, as 5 or 10.');
}

function onPick(
  game: GameInPlay,
  { ruling, thrown, dice, options }: Pick,
  { bank, points: atStake }: Offers,
): Hint {
  if ('objections' in ruling)
    return {
      lead: dice.length === 0 ? t('Tap the bright dice to keep them.') : t('That is not a keep.'),
      rule: cited(bank.objection),
    };
  const { rules } = game.setup;
  const parts = diceGameOf(rules).scoreParts(rules, thrown, ruling.keep);
  const terms = parts.map(({ label, points }) => (parts.length > 1 ? `${t(label)} (${points})` : t(label)));
  const lead = `${terms.join(' + ')} = ${ruling.keep.points}`;
  if (bank.objection) return { lead, rule: cited(bank.objection) };
  if (limitsOf(game)?.most === ruling.keep.points)
    return { lead, rule: told('keep.past-target', t('That lands on the target. Bank to win.')) };
  if (isLastThrow(game)) return { lead, rule: told('game.last-throw') };
  // An opening made in one throw may also leave the Sun no choice.
  if (options.length > 1 && !limitsOf(game))
    return { lead, rule: told('wimpout.sun', sunText(options, thrown.length)) };
  if (dice.length === thrown.length) return { lead, rule: told('turn.hot-dice') };
  return {
    lead,
    rule: {
      name: t('Roll or bank?'),
      text: t(
        'If the next throw scores nothing, a {game, select, wimpout {wimpout} other {farkle}} takes all {points} points.',
        { game: rules.game, points: atStake },
      ),
    },
  };
}

/** The rule that bears on the next throw. */
function beforeRoll(
  { turn, seats, setup: { rules } }: GameInPlay,
  inView: Frame,
  { bank }: Offers,
): Hint['rule'] {
  if (turn.step === 'CHOOSE') return cited(bank.objection);
  // A throw that left nothing to keep, and did not end the turn, was void.
  if (turn.lastThrow.length > 0) return told('wimpout.futtless');
  if (turn.piggyback)
    return told(
      'roll.piggyback',
      t(
        "Start from the last bank's {points} points with the dice that it left, or afresh with all {dice, plural, =5 {five} other {six}}.",
        { points: turn.piggyback.points, dice: diceOf(rules).length },
      ),
    );
  // The end of the turn before may still be on the felt.
  const lesson = lessonOf(inView);
  if (lesson || seats[turn.seat]!.entered || rules.opening === 0) return lesson;
  if (rules.openingThrow)
    return told(
      'keep.below-opening',
      t('This throw must make {points}, or the turn is over.', { points: rules.opening }),
    );
  return told(
    'bank.below-opening',
    t('Your first bank needs {points} points in one turn.', { points: rules.opening }),
  );
}

function onRoll(game: GameInPlay, inView: Frame, offers: Offers, entry: Entry | null): Hint {
  const dice = diceOf(game.setup.rules);
  const black = game.turn.hand.length > 1 && game.turn.hand.some((id) => dice[id]!.includes(SUN));
  if (limitsOf(game)?.most === 0) return { lead: t('Bank to win.'), rule: told('keep.past-target') };
  const lead = !entry
    ? game.turn.points > 0 && !offers.bank.objection
      ? t('Roll on, or bank.')
      : t('Roll the dice.')
    : (entry.problem ?? (black ? t('Enter the faces, black die last.') : t('Throw, and enter the faces.')));
  return { lead, rule: beforeRoll(game, inView, offers) };
}

/** The hint for the seat on turn. In a last turn it gives the chase, unless it must say why a move is forbidden. */
export function hintOf(
  game: GameInPlay,
  inView: Frame,
  labels: readonly string[],
  offers: Offers,
  pick: Pick | null,
  entry: Entry | null,
): Hint {
  const hint = pick ? onPick(game, pick, offers) : onRoll(game, inView, offers, entry);
  const chase = describeChase(game, offers.points, labels);
  const total = game.seats[game.turn.seat]!.score + offers.points;
  const hit = labels.filter((_, seat) => !game.seats[seat]!.out && game.seats[seat]!.score === total);
  if (game.setup.rules.bump && chase === null && !offers.bank.objection && hit.length > 0) {
    const text = t('Banking {points} sends {names} back to {total}.', {
      points: offers.points,
      names: list('and', hit),
      total: total - offers.points,
    });
    return { ...hint, rule: told('bank.bump', text) };
  }
  const barred = offers.bank.objection && game.turn.lastThrow.length > 0;
  return chase === null || barred ? hint : { ...hint, rule: { name: t(lastTurnName(game)), text: t(chase) } };
}
