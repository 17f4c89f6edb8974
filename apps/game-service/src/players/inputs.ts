import { nameFault, nameProblem, tidyName } from '@rollbook/game';
import { badInput, type Maybe } from '../platform/offline.js';

export function checkName(field: string, given: string): string {
  const problem = nameProblem(given);
  if (problem !== null) throw badInput(field, problem, nameFault(given)!);
  return tidyName(given);
}

export function checkSecret(secret: Maybe<string>): string | undefined {
  if (secret != null && !/^[0-9a-f]{64}$/.test(secret))
    throw badInput('secret', 'must be 64 hex digits in lower case, drawn at random');
  return secret ?? undefined;
}
