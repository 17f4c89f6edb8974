import { foresee, isLastThrow, objectToBank, type GameInPlay, type Move } from '@rollbook/game';
import { msg } from '@rollbook/messages';
import type { Objection } from '@rollbook/rules';
import { t } from '../../ui/words.js';
import type { Entry } from './use-entry.js';
import type { Pick } from './use-pick.js';

/** One of the two large buttons. */
export interface Offer {
  readonly label: string;
  readonly detail?: string;
  readonly moves: readonly Move[];
  /** The rule that forbids it. */
  readonly objection?: Objection | undefined;
}

export interface Offers {
  readonly roll: Offer;
  readonly bank: Offer;
  /** The turn's points, with what is picked. */
  readonly points: number;
}

const countDice = (count: number): string => t('{count, plural, one {# die} other {# dice}}', { count });
const countPoints = (points: number): string => t('{points} points', { points });

function afterPick(game: GameInPlay, { ruling }: Pick): Offers {
  const [roll, bank] = [{ label: t('Keep and roll') }, { label: t('Keep and bank') }];
  if ('objections' in ruling) {
    const barred = { moves: [], objection: ruling.objections[0] };
    return { roll: { ...roll, ...barred }, bank: { ...bank, ...barred }, points: game.turn.points };
  }
  const { dice, sunAs, flash } = ruling.keep;
  const keep: Move = { type: 'setAside', dice, sunAs, flash };
  if (isLastThrow(game)) {
    const points = game.turn.points + ruling.keep.points;
    const objection = {
      rule: 'game.last-throw',
      message: msg('This is your only throw. Keep and bank.'),
    } as const;
    return {
      points,
      roll: { ...roll, detail: t('no throw is left'), moves: [], objection },
      bank: { ...bank, detail: countPoints(points), moves: [keep] },
    };
  }
  const after = foresee(game, [keep]) as GameInPlay;
  // Real dice are thrown after the keep, and entered then.
  const moves: Move[] = game.setup.commitment === null ? [keep] : [keep, { type: 'roll' }];
  return {
    points: after.turn.points,
    roll: { ...roll, detail: countDice(after.turn.hand.length), moves },
    bank: {
      ...bank,
      detail: countPoints(after.turn.points),
      moves: [keep, { type: 'bank' }],
      objection: objectToBank(after)[0],
    },
  };
}

function enteredRoll({ faces, slots, piggyback }: Entry): Offer {
  const detail = t('{entered} of {count, plural, one {# die} other {# dice}}', {
    entered: slots.filter((slot) => slot.face !== null).length,
    count: slots.length,
  });
  const offer = { label: t('Enter throw'), detail };
  if (faces) return { ...offer, moves: [{ type: 'roll', faces, piggyback }] };
  return {
    ...offer,
    moves: [],
    objection: { rule: 'dice.impossible-throw', message: msg('Enter a face for each die.') },
  };
}

/** What the seat on turn can do with what it has picked or entered. */
export function offersOf(game: GameInPlay, pick: Pick | null, entry: Entry | null): Offers {
  if (pick) return afterPick(game, pick);
  const { hand, points } = game.turn;
  return {
    points,
    roll: entry
      ? enteredRoll(entry)
      : { label: t('Roll'), detail: countDice(hand.length), moves: [{ type: 'roll' }] },
    bank: {
      label: t('Bank'),
      detail: points > 0 ? countPoints(points) : t('no points yet'),
      moves: [{ type: 'bank' }],
      objection: objectToBank(game)[0],
    },
  };
}
