import { fullHand, type TurnState } from '@rollbook/game';
import { diceGameOf, type Hand, type Keep, type Rules } from '@rollbook/rules';

export const handOf = ({ hand, flash }: Pick<TurnState, 'hand' | 'flash'>): Hand => ({ dice: hand, flash });

/** What a keep leaves, and whether the game's own rules then allow a bank. */
export function afterKeep(rules: Rules, { dice }: Hand, keep: Keep): { hand: Hand; mayBank: boolean } {
  const game = diceGameOf(rules);
  const left = dice.filter((id) => !keep.dice.includes(id));
  const hotDice = left.length === 0;
  return {
    hand: { dice: hotDice ? fullHand(rules) : left, flash: keep.flash },
    mayBank: game.objectToBank({ flash: keep.flash, hotDice }, rules).length === 0,
  };
}

/** The same for hands that differ only in which of several like dice they hold. */
export function keyOf(rules: Rules, { dice, flash }: Hand): string {
  const faces = diceGameOf(rules).dice;
  return `${dice
    .map((id) => faces.indexOf(faces[id]!))
    .sort()
    .join('')} ${flash}`;
}
