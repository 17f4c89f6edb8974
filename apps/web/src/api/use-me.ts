import { ME, untilAnswered } from '@rollbook/client';
import { useMemo, useSyncExternalStore } from 'react';
import { mutate } from 'swr';
import useSWRImmutable from 'swr/immutable';
import { client } from './client.js';
import { remember, remembered } from './device.js';
import { deadToken, isUnknownToken, onTokenChange, readToken, recall, useToken, type Me } from './token.js';

/** Tells every page who the player is, as after a renaming. */
export function setMe(player: Me): void {
  remember('me', player);
  void mutate(['me', readToken()], player, { revalidate: false });
}

async function lookUp([, token]: [string, string | null]): Promise<Me | null | undefined> {
  let me: Me | null = null;
  try {
    if (token === null) await recall();
    else ({ me } = await untilAnswered(() => client.request(ME, {})));
  } catch (error) {
    // If the cookie cannot be read, `renewCookie` goes on asking.
    if (token !== null && !isUnknownToken(error)) throw error;
  }
  // The answer is another player's if the token changed meanwhile.
  if (token !== readToken()) return undefined;
  if (me) remember('me', me);
  return me;
}

/** This browser's player: null if it has none yet, undefined until that is known. */
export function useMe(): Me | null | undefined {
  const dead = useSyncExternalStore(onTokenChange, deadToken) !== null;
  const token = useToken();
  const { data } = useSWRImmutable(dead ? null : ['me', token], lookUp, { keepPreviousData: true });
  // The installed app opens with no server, and the player is still who they were.
  const last = useMemo(
    () => (token && navigator.serviceWorker?.controller && remembered<Me>('me')) || undefined,
    [token],
  );
  return dead ? null : data === undefined ? last : data;
}
