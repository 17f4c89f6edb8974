import { graphql, readDeviceGame, type ResultOf, type Snapshot } from '@rollbook/client';
import { client } from './client.js';
import { useOnDevice } from './device.js';
import { storage } from './storage.js';
import { useRead } from './use-read.js';

const AROUND = graphql(`
  query AroundGame($id: ID!) {
    game(id: $id) {
      memberIds
      club {
        id
        name
        organisedByMe
        members {
          id
          name
        }
      }
    }
  }
`);

/** What is known of a game beside its events: its club and its members. */
export type Around = NonNullable<ResultOf<typeof AROUND>['game']>;

async function aroundOf(id: string): Promise<Around> {
  const own = readDeviceGame(storage, id);
  if (!own) return (await client.request(AROUND, { id })).game!;
  const { club, memberIds } = own;
  return {
    memberIds: [...memberIds],
    club: club && { ...club, members: [...club.members], organisedByMe: true },
  };
}

/** It is read again when a seat changes hands, someone arrives, the reader's role changes, or it is uploaded. */
export function useAround(id: string | null, { names, playerId, host }: Snapshot): Around | undefined {
  const onDevice = useOnDevice(id);
  return useRead(id && ['around', id, names, playerId, host, onDevice], () => aroundOf(id!), {
    keepPreviousData: true,
  }).data;
}
