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

/** An error whose code, message and details are meant for the client. Any other is masked. */
export class DomainError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

export function badInput(field: string, problem: string): DomainError {
  return new DomainError('BAD_USER_INPUT', `${field} ${problem}.`, { field });
}

export function overLimit(limit: keyof typeof LIMITS, what: string, advice = ''): DomainError {
  const message = `Over the limit of ${figure(LIMITS[limit])} ${what}. ${advice}`.trim();
  return new DomainError('LIMIT_EXCEEDED', message, { limit });
}
