import { WENT_BACK_NOTICE, type Snapshot } from '@rollbook/client';
import { msg } from '@rollbook/messages';
import type { ReactElement } from 'react';
import { t } from '../../ui/words.js';

/** What is wrong with the server. */
export function Alerts({ now: { alarm, doubt, wentBack } }: { readonly now: Snapshot }): ReactElement {
  return (
    <>
      {alarm && (
        <p className="play-alarm card" role="alert">
          <strong>{t('Do not trust this game.')}</strong> {t(alarm)}
        </p>
      )}
      {doubt && (
        <p className="play-alarm card" role="alert">
          {t(doubt)}
        </p>
      )}
      {wentBack && (
        <p className="play-alarm card" role="alert">
          {t(WENT_BACK_NOTICE)}
        </p>
      )}
    </>
  );
}

/** What is wrong with the way to the server. */
export function Hitch({ now: { trouble, connected } }: { readonly now: Snapshot }): ReactElement | null {
  const hitch = trouble ?? (connected ? null : msg('Reconnecting… No move is lost.'));
  if (!hitch) return null;
  return (
    <div className="play-hitch">
      <p className="card" role="alert">
        {t(hitch)}
      </p>
    </div>
  );
}
