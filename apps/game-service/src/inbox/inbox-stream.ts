import { streams } from '@rollbook/read-models';
import type { Stream } from '../platform/index.js';

/** The inbox projection knows of older ones. These cover those that two nodes may race for. */
const SENT_KEPT = 200;

/** What a player has read and been sent. Its state is the ids of the latest notices that were pushed. */
export const inboxStream = (playerId: string): Stream<readonly string[]> => ({
  name: streams.inbox(playerId),
  initial: [],
  evolve: (sent, { type, data }) =>
    type === 'NoticesSent' && Array.isArray(data.ids)
      ? [...sent, ...(data.ids as string[])].slice(-SENT_KEPT)
      : sent,
  weigh: (sent) => 1 + sent.length,
});
