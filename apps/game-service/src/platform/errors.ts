import { english, type Message } from '@rollbook/messages';
import { limitInWords } from './limits/limit-words.js';
import { figure, LIMITS } from './limits/limits.js';

export type ErrorCode =
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'BAD_USER_INPUT'
  | 'CONFLICT'
  | 'LIMIT_EXCEEDED'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE';

/**
 * An error whose code, message and details are meant for the client. Any other is masked. If a player can meet it,
 * give a Message, or a fixed sentence marked with `text`, which the client looks up by its English.
 */
export class DomainError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string | Message,
    readonly details: Record<string, unknown> = {},
    /** What a player is told. It is given apart where `message` is written for programmers. */
    readonly words: Message | undefined = typeof message === 'string' ? undefined : message,
  ) {
    super(english(message));
  }
}

/** `words` is a whole sentence, for an input that a person can get wrong. */
export function badInput(field: string, problem: string, words?: Message): DomainError {
  return new DomainError('BAD_USER_INPUT', `${field} ${problem}.`, { field }, words);
}

export function overLimit(limit: keyof typeof LIMITS, what: string, advice = ''): DomainError {
  const message = `Over the limit of ${figure(LIMITS[limit])} ${what}. ${advice}`.trim();
  return new DomainError('LIMIT_EXCEEDED', message, { limit }, limitInWords(limit));
}
