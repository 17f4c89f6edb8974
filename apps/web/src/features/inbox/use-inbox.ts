import { graphql, untilAnswered } from '@rollbook/client';
import { createContext, useEffect, useState, useSyncExternalStore } from 'react';
import { useLocation } from 'wouter';
import { client } from '../../api/client.js';
import { useToken } from '../../api/token.js';
import { useMe } from '../../api/use-me.js';
import { useSubscription } from '../../api/use-subscription.js';
import { closePushes, syncPush } from './push.js';
import { pathOf, type Notice } from './words.js';

const INBOX = graphql(`
  subscription Inbox {
    inbox {
      id
      kind
      at
      read
      gameId
      preset
      moveSeconds
      other
      won
    }
  }
`);

const READ_NOTICES = graphql(`
  mutation ReadNotices($ids: [ID!]!) {
    readNotices(ids: $ids)
  }
`);

/** A move reads the notice of a turn by itself, and at the table that usually comes first. */
const TURN_MS = 2500;

/** Null until the server has said. */
export const Inbox = createContext<readonly Notice[] | null>(null);

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Marks as read what the player has before their eyes. */
function useReading(inView: readonly Notice[]): void {
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const unread = hidden ? [] : inView.filter(({ read }) => !read);
  const ids = unread.map(({ id }) => id).join();
  const wait = unread.every(({ kind }) => kind === 'TURN') ? TURN_MS : 0;
  useEffect(() => {
    if (ids === '') return;
    const leaving = new AbortController();
    const read = (): Promise<unknown> => client.request(READ_NOTICES, { ids: ids.split(',') });
    // If it fails, the notices stay unread, which loses nothing.
    const timer = setTimeout(() => void untilAnswered(read, undefined, leaving.signal).catch(() => {}), wait);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [ids, wait]);
}

/** The player's notices, other than those of the game in view. */
export function useInbox(): readonly Notice[] | null {
  const [me, token] = [useMe(), useToken()];
  const [path] = useLocation();
  const [heard, setHeard] = useState<{ notices: readonly Notice[]; token: string | null }>();
  useSubscription(client, INBOX, {
    key: me ? token : null,
    next({ inbox }) {
      setHeard({ notices: inbox, token });
      void closePushes(inbox.filter(({ read }) => !read).map(({ gameId }) => gameId));
    },
  });
  const known = me !== undefined;
  // It is tried again at the next visit.
  useEffect(() => void (known && syncPush().catch(() => {})), [known, token]);
  const notices = me && heard?.token === token ? heard.notices : me === null ? [] : null;
  const isHere = (notice: Notice): boolean => path === pathOf(notice);
  useReading(notices?.filter((notice) => path === '/inbox' || isHere(notice)) ?? []);
  return notices && notices.filter((notice) => !isHere(notice));
}
