import type { Snapshot } from '@rollbook/client';
import { useState, type ReactElement } from 'react';
import { t } from '../../ui/words.js';

/** Says why the keypad has gone, to someone who was this sheet's scorer. */
export function ScorerDismissed({ now }: { readonly now: Snapshot }): ReactElement | null {
  const [was, setWas] = useState(now.scorer);
  if (now.scorer && !was) setWas(true);
  if (!was || now.scorer || now.host || now.game.phase !== 'PLAYING') return null;
  return (
    <p className="banner card scorer-note" role="alert">
      {t('Your scorer’s code no longer works. To go on scoring, scan the new one.')}
    </p>
  );
}
