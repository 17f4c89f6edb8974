import { streams } from '@rollbook/read-models';
import type { Stream } from '../platform/offline.js';

/** Why a game failed the audit that it had as it ended. A game that passed has no such stream. */
export const auditStream = (gameId: string): Stream<string | null> => ({
  name: streams.audit(gameId),
  initial: null,
  evolve: (_, { data }) => (typeof data.message === 'string' ? data.message : 'The finding cannot be read.'),
  weigh: () => 4,
});
