import { graphql } from '@rollbook/client';
import { useEffect, useRef } from 'react';
import { client } from './client.js';
import { useSubscription } from './use-subscription.js';

const CHANGES = graphql(`
  subscription Changes($id: ID!) {
    changes(id: $id)
  }
`);

/** In a busy tournament, a page reads no more often than this. */
const PAUSE_MS = 1000;

/** Calls back when a club, tournament or game should be read again, and each time that the connection is made. False while it is lost. */
export function useChanges(id: string | null, onChange: () => void): boolean {
  const latest = useRef(onChange);
  const pause = useRef({ until: 0, timer: undefined as ReturnType<typeof setTimeout> | undefined });
  useEffect(() => void (latest.current = onChange));
  useEffect(() => () => clearTimeout(pause.current.timer), []);

  function next(): void {
    clearTimeout(pause.current.timer);
    pause.current.timer = setTimeout(() => {
      pause.current.until = performance.now() + PAUSE_MS;
      latest.current();
    }, pause.current.until - performance.now());
  }

  return useSubscription(client, CHANGES, { key: id, variables: { id: id! }, next });
}
