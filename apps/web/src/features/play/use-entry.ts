import { diceSourceOf, turnForRoll, type Game } from '@rollbook/game';
import { diceOf, SUN, type Face } from '@rollbook/rules';
import { t } from '../../ui/words.js';
import { useDraft } from './use-draft.js';

export interface Slot {
  readonly id: number;
  readonly face: Face | null;
}

/** A throw of real dice, as it is being entered. */
export interface Entry {
  readonly slots: readonly Slot[];
  /** Every face that a die in hand has, with the die that it would go to, if one is left. */
  readonly keys: readonly { readonly face: Face; readonly id: number | undefined }[];
  /** Null until every die has its face. */
  readonly faces: readonly Face[] | null;
  /** Why the latest face was not taken. */
  readonly problem: string | undefined;
  /** The throw is of the dice that the last bank left. */
  readonly piggyback: true | undefined;
  readonly togglePiggyback: () => void;
  readonly add: (face: Face) => void;
  /** Clears one die, or else the latest entered. */
  readonly erase: (id?: number) => void;
}

interface TypedFaces {
  readonly entered: readonly Slot[];
  readonly problem?: string;
  readonly piggyback?: true | undefined;
}

/** Null unless real dice are due to be thrown. A face goes to the first free die that has it, so the Sun finds its own. */
export function useEntry(gameId: string, game: Game): Entry | null {
  const [draft, setDraft] = useDraft<TypedFaces>(`entry.${gameId}`, game.version);
  if (game.phase !== 'PLAYING' || game.turn.step === 'KEEP' || diceSourceOf(game.setup) !== 'TABLE')
    return null;
  const dice = diceOf(game.setup.rules);
  const { entered, problem, piggyback }: TypedFaces = draft ?? { entered: [] };
  const turn = turnForRoll(game.turn, { piggyback });
  const slots = turn.hand.map((id) => entered.find((slot) => slot.id === id) ?? { id, face: null });
  const free = slots.filter((slot) => slot.face === null).map((slot) => slot.id);
  const dieFor = (face: Face): number | undefined => free.find((id) => dice[id]!.includes(face));
  const possible = [...new Set(turn.hand.flatMap((id) => dice[id]!))];

  function whyNot(face: Face): string {
    if (free.length === 0) return t('Every die has its face. Tap one to change it.');
    if (!possible.includes(face))
      return t('No die in hand has a {face, select, SUN {Sun} other {{face}}}.', { face });
    return face === SUN
      ? t('Only the black die has the Sun, and it is entered already.')
      : t('The black die has no {face}. Enter the white dice first and the black one last.', { face });
  }

  return {
    slots,
    keys: possible.map((face) => ({ face, id: dieFor(face) })),
    faces: free.length === 0 ? slots.map((slot) => slot.face!) : null,
    problem,
    piggyback,
    togglePiggyback: () => setDraft({ entered: [], piggyback: piggyback ? undefined : true }),
    add: (face) => {
      const id = dieFor(face);
      setDraft({
        piggyback,
        ...(id === undefined ? { entered, problem: whyNot(face) } : { entered: [...entered, { id, face }] }),
      });
    },
    erase: (id = entered.at(-1)?.id) =>
      setDraft({ piggyback, entered: entered.filter((slot) => slot.id !== id) }),
  };
}
