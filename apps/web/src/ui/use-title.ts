import { createContext, use, useEffect } from 'react';
import { t } from './words.js';

/** How many games that are not in view wait for the player's move, and for their answer to a challenge. */
export const AwaitedElsewhere = createContext({ turns: 0, challenges: 0 });

export function useTitle(title: string, awaitedHere = false): void {
  const { turns, challenges } = use(AwaitedElsewhere);
  const count = turns + challenges + Number(awaitedHere);
  const what = count > challenges ? t('Your turn') : t('Challenge');
  const call = count === 0 ? '' : turns + challenges === 0 ? `${what} · ` : `${what} (${count}) · `;
  useEffect(() => {
    document.title = `${call}${title} · Rollbook`;
  }, [title, call]);
}
