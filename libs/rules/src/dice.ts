import { english, joined, msg, type Message } from '@rollbook/messages';

export type Face = string;

/** A die as it lies on the table. Its id never changes during a game. */
export interface Die {
  readonly id: number;
  readonly face: Face;
}

/** What a player asks to set aside. */
export interface Choice {
  readonly dice: readonly number[];
  readonly sunAs?: number | null | undefined;
  readonly flash?: Face | null | undefined;
}

/** One legal way to score a throw. */
export interface Keep {
  /** Ascending. */
  readonly dice: readonly number[];
  readonly sunAs: number | null;
  readonly flash: Face | null;
  readonly points: number;
}

export function idsOf(dice: readonly Die[]): number[] {
  return dice.map((die) => die.id);
}

export function diceWithIds(dice: readonly Die[], ids: readonly number[]): Die[] {
  return dice.filter((die) => ids.includes(die.id));
}

export function holdsAll(ids: readonly number[], wanted: readonly number[]): boolean {
  return wanted.every((id) => ids.includes(id));
}

/** "5, 3, Sun": faces as a sentence shows them. */
export function facesOf(dice: readonly Die[]): Message {
  return joined(
    'comma',
    dice.map(({ face }) => (face === 'SUN' ? msg('Sun') : face)),
  );
}

export const listFaces = (dice: readonly Die[]): string => english(facesOf(dice));
