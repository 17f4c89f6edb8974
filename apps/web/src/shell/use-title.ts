import { createContext, use, useEffect } from 'react';

/** Whether the player's clock is running in a game that is not in view. */
export const AwaitedElsewhere = createContext(false);

export function useTitle(title: string, awaitedHere = false): void {
  const awaited = use(AwaitedElsewhere) || awaitedHere;
  useEffect(() => {
    document.title = `${awaited ? 'Your turn · ' : ''}${title} · Rollbook`;
  }, [title, awaited]);
}
