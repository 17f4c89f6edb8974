import { joined, list, msg, type Message } from '@rollbook/messages';
import { diceGameOf, facesOf, type RuleId } from '@rollbook/rules';
import type { EventData } from '../../events.js';
import { hotDiceObjections } from '../../objections.js';
import type { GameInPlay } from '../../state.js';
import { isLastThrow, judgeIn } from '../../throw.js';
import { ruling, type Ruling } from './ruling.js';

const NO_KEEP = {
  BUST: msg('nothing can be kept'),
  VOID: msg("the waiting flash's face shows, so the throw does not count"),
  INSTANT_WIN: msg('an instant win'),
  SUPERNOVA: msg('a Supernova'),
};

export function ruleOnThrow(after: GameInPlay, { dice, piggyback }: EventData['DiceRolled']): Ruling {
  const judgement = judgeIn(after);
  const thrown = list('semicolon', [
    piggyback && msg('{points} taken over', { points: after.turn.points }),
    facesOf(dice),
  ]);
  const cited: RuleId[] = piggyback ? ['turn.roll', 'roll.piggyback'] : ['turn.roll'];
  // The rule behind any other outcome is counted on the event that follows.
  if (judgement.outcome !== 'KEEP')
    return ruling(msg('{thrown}: {outcome}', { thrown, outcome: NO_KEEP[judgement.outcome] }), ...cited);
  const { length, 0: best } = judgement.keeps;
  return ruling(
    msg(
      '{thrown}: {length, plural, one {one legal keep, worth {points}} other {# legal keeps, worth up to {points}}}',
      { thrown, length, points: best!.points },
    ),
    ...cited,
  );
}

export function ruleOnKeep(
  { setup: { rules }, turn }: GameInPlay,
  after: GameInPlay,
  kept: EventData['DiceSetAside'],
): Ruling {
  const { dice, points, sunAs = null, flash = null } = kept;
  const diceGame = diceGameOf(rules);
  const parts = diceGame.scoreParts(rules, turn.lastThrow, { dice, points, sunAs, flash });
  const sum = list(
    'plus',
    parts.map((part) => msg('{label} ({points})', { ...part })),
  );
  const notes = [
    parts.length === 1
      ? msg('{label}: {points}', { label: parts[0]!.label, points })
      : msg('{sum} = {points}', { sum, points }),
  ];
  const cited = parts.map((part) => part.rule);
  const sunInFlash =
    flash !== null &&
    sunAs === null &&
    turn.lastThrow.some(({ id, face }) => face === 'SUN' && dice.includes(id));
  if (sunInFlash) cited.push('wimpout.sun');
  if (isLastThrow(after)) return ruling(notes[0]!, ...cited);
  if (flash !== null)
    notes.push(parts.length > 1 ? msg('the flash must be cleared') : msg('it must be cleared'));
  if (turn.flash !== null) notes.push(msg('the flash of {flash}s is cleared', { flash: turn.flash }));
  if (dice.length === turn.hand.length) {
    const mustRollOn = hotDiceObjections(after).map(({ rule }) => rule);
    notes.push(
      mustRollOn.length > 0
        ? msg('every die has scored, so all come back and must be rolled')
        : msg('every die has scored, so all come back'),
    );
    cited.push('turn.hot-dice', ...mustRollOn);
  }
  return ruling(joined('semicolon', notes), ...cited);
}

function causeOfBust(game: GameInPlay): { words: Message; rule?: RuleId } {
  if (game.turn.lastThrow.length === 0) return { words: msg('a stated bust') };
  const judgement = judgeIn(game);
  if (judgement.outcome === 'BUST' && judgement.cause) return judgement.cause;
  const { rules } = game.setup;
  return diceGameOf(rules).judge(rules, game.turn.lastThrow, null).outcome === 'KEEP'
    ? { words: msg('not every die scores, so the flash is not cleared'), rule: 'wimpout.every-die' }
    : { words: msg('nothing scores') };
}

export function ruleOnBust(game: GameInPlay, { lost, strikes }: EventData['TurnBusted']): Ruling {
  const { rules } = game.setup;
  const { words, rule } = causeOfBust(game);
  const cited: RuleId[] = rule ? ['turn.bust', rule] : ['turn.bust'];
  const loss = msg('{cause}: {lost} lost', { cause: words, lost });
  if (strikes === 0) return ruling(loss, ...cited);
  const strike = msg('strike {strikes} of {most}', {
    strikes,
    most: diceGameOf(rules).penalty(rules)?.after ?? 0,
  });
  return ruling(joined('semicolon', [loss, strike]), ...cited, 'farkle.strike');
}
