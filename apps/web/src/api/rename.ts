import { nameFault } from '@rollbook/game';
import { WordedError } from '@rollbook/messages';
import { asPlayer, client } from './client.js';
import { RENAME } from './players.js';
import { setMe } from './use-me.js';

/** Checks a name before anyone is signed up for it. */
export function checkName(name: string): void {
  const problem = nameFault(name);
  if (problem !== null) throw new WordedError(problem);
}

export async function rename(name: string): Promise<void> {
  checkName(name);
  setMe((await asPlayer(() => client.request(RENAME, { name }))).rename);
}
