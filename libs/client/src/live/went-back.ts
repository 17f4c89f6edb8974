import { msg, type Message } from '@rollbook/messages';
import type { GameRecord, Head } from '@rollbook/record';
import type { Client } from '../client.js';
import { graphql } from '../graphql.js';
import type { GameMemory } from './game-memory.js';

const WENT_BACK = graphql(`
  query WentBack($id: ID!) {
    logWentBackAt
    game(id: $id) {
      position {
        version
      }
    }
  }
`);

/** The node that answers may hear of it a moment after the one that this device was using. */
const SECOND_ASK_MS = 1000;

export const WENT_BACK_NOTICE = msg(
  "The server's log went back, as after a failover or a restore from a backup, and lost this game's latest moves. The game goes on from what is left. If that happens often, ask its operator why.",
);

export const GONE = msg("The server's log went back, and it no longer has this game.");

export const unexplained = (saw: number, has: number): Message =>
  msg(
    "The server's log went back, and it does not say why: this device saw {saw} events, but it now has {has}.",
    { saw, has },
  );

/** Whether the server may have lost an event that this device has. False if it does not answer. */
export async function mayHaveLost(
  client: Client,
  id: string,
  last: { version: number; at: string },
): Promise<boolean> {
  const answer = await client.request(WENT_BACK, { id }).catch(() => null);
  return (
    !!answer &&
    ((answer.game?.position.version ?? 0) < last.version || (answer.logWentBackAt ?? '') >= last.at)
  );
}

export const lacks = ({ events }: GameRecord, { version, hash }: Head): boolean =>
  events[version - 1]?.hash !== hash;

/**
 * If a record lacks what this device saw before it was fetched, and the server admits that its log has since gone back,
 * the lost hashes are set aside, and no longer fail the game. True if so.
 */
export async function acceptLoss(
  client: Client,
  memory: GameMemory,
  record: GameRecord,
  seen: readonly Head[],
): Promise<boolean> {
  const lost = seen.findLast((head) => lacks(record, head));
  if (!lost) return false;
  const kept = seen.filter((head) => !lacks(record, head));
  const since = record.events[(kept.at(-1)?.version ?? 1) - 1]?.at ?? '~';
  const admitted = async (): Promise<boolean> =>
    ((await client.request(WENT_BACK, { id: record.gameId }).catch(() => null))?.logWentBackAt ?? '') >=
    since;
  if (
    !(await admitted()) &&
    !(await new Promise((resolve) => setTimeout(resolve, SECOND_ASK_MS)).then(admitted))
  )
    return false;
  memory.write({ seen: kept, lost, pending: undefined });
  return true;
}
