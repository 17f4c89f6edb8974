import { nameProblem, tidyName } from '@rollbook/game';
import { badInput } from '../platform/index.js';

export function checkName(field: string, given: string): string {
  const problem = nameProblem(given);
  if (problem !== null) throw badInput(field, problem);
  return tidyName(given);
}
