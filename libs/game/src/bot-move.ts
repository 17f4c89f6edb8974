import type { Choice, Rules } from '@rollbook/rules';
import type { ApiPosition } from './api-position.js';
import type { Move } from './commands.js';

export type BotMove =
  | { readonly move: 'roll'; readonly piggyback?: boolean }
  | { readonly move: 'bank' }
  | ({ readonly move: 'setAside' } & Choice);

/** What a position leaves out, since it never changes during a game. */
export interface BotContext {
  readonly preset: string;
  readonly rules: Rules;
}

/** A bot module's default export. It is called only on its own turn, so there is always a `turn`. */
export type Bot = (
  position: ApiPosition & { readonly turn: NonNullable<ApiPosition['turn']> },
  context: BotContext,
) => BotMove | Promise<BotMove>;

const isIndex = (value: unknown): value is number =>
  Number.isInteger(value) && Math.abs(value as number) < 2 ** 31;

/** The move that someone's code means, or what is wrong with its shape. The rules have yet to judge it. */
export function readBotMove(answer: unknown): Move | { readonly problem: string } {
  const { move, piggyback, dice, sunAs, flash } = (answer ?? {}) as Record<string, unknown>;
  if (move === 'bank') return { type: 'bank' };
  if (move === 'roll') {
    if (piggyback != null && typeof piggyback !== 'boolean')
      return { problem: 'piggyback must be true or false.' };
    return piggyback ? { type: 'roll', piggyback } : { type: 'roll' };
  }
  if (move !== 'setAside')
    return { problem: "A move is { move: 'roll' }, { move: 'bank' } or { move: 'setAside', ...keep }." };
  if (!Array.isArray(dice) || !Array.from(dice).every(isIndex))
    return { problem: "setAside needs dice, a list of the dice's indexes, as each of turn.keeps has." };
  if (sunAs != null && !isIndex(sunAs)) return { problem: 'sunAs must be 5, 10 or null.' };
  if (flash != null && typeof flash !== 'string')
    return { problem: "flash must be a face, such as '4', or null." };
  return {
    type: 'setAside',
    dice: [...(dice as number[])],
    ...(sunAs != null && { sunAs }),
    ...(flash != null && { flash }),
  };
}
