import { text } from '@rollbook/messages';
import { streams } from '@rollbook/read-models';
import { DomainError, repeatableId, type Stream } from '../../platform/index.js';
import type { Club } from '../club-stream.js';
import type { PastGame } from './inputs.js';

/** The games of an import, oldest first. They mean nothing until their club's stream says that the import began. */
export const importStream = (importId: string): Stream<readonly PastGame[]> => ({
  name: streams.import(importId),
  initial: [],
  evolve(games, { data }) {
    if (Array.isArray(data.games)) return games.concat(data.games as PastGame[]);
    throw new DomainError(
      'UNAVAILABLE',
      text("The stored events of one of this club's imports are damaged."),
    );
  },
  weigh: (games) => 1 + 4 * games.length,
});

/**
 * The same on every node and after a restart, so that no game is made twice. The first seven digits keep an import's
 * games side by side in every index, which saves most of its writing to disk. The other 100 bits cannot be guessed.
 */
export function idOfImported({ salt }: Club, importId: string, index: number): string {
  const secret = repeatableId(salt, `import ${importId} ${index}`);
  return `${importId.slice(0, 3)}${index.toString(16).padStart(4, '0')}${secret.slice(7)}`;
}
