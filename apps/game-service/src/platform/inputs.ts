import type { Message } from '@rollbook/messages';
import { badInput } from './errors.js';
import { LIMITS } from './limits/limits.js';

/** GraphQL lets a client leave an optional value out or send null. Both mean the same here. */
export type Maybe<T> = T | null | undefined;

const MAX_COMMAND_ID = 100;
// Controls, line breaks, marks that reorder the text around them, and halves of a character.
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

export function checkText(field: string, text: string, max: number): string {
  if (text.length > max || UNPRINTABLE.test(text))
    throw badInput(field, `must be at most ${max} printable characters`);
  return text;
}

export function checkCommandId(commandId: Maybe<string>): string | undefined {
  if (commandId === '') throw badInput('commandId', 'must not be empty');
  return commandId == null ? undefined : checkText('commandId', commandId, MAX_COMMAND_ID);
}

export interface PageArgs {
  readonly first?: Maybe<number>;
  readonly skip?: Maybe<number>;
}

export function checkPage({ first, skip }: PageArgs, usual: number): { first: number; skip: number } {
  return {
    first: checkRange('first', first ?? usual, 0, LIMITS.page),
    skip: checkRange('skip', skip ?? 0, 0, LIMITS.skip),
  };
}

export function checkRange(
  field: string,
  value: number,
  min: number,
  max = Infinity,
  words?: Message,
): number {
  if (value < min || value > max)
    throw badInput(
      field,
      max === Infinity ? `must be at least ${min}` : `must be from ${min} to ${max}`,
      words,
    );
  return value;
}
