import { nameProblem } from '@rollbook/game';
import { asPlayer, client } from '../api/client.js';
import { setMe } from '../api/use-me.js';
import { RENAME } from './documents.js';

/** Throws what a person can read, where the API would name its field. */
export function checkName(name: string): void {
  const problem = nameProblem(name);
  if (problem !== null) throw new Error(`A name ${problem}.`);
}

export async function rename(name: string): Promise<void> {
  checkName(name);
  setMe((await asPlayer(() => client.request(RENAME, { name }))).rename);
}
