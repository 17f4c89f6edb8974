import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { Link } from 'wouter';
import { playerExists } from '../../api/client.js';
import { deadToken, forgetToken, onTokenChange } from '../../api/token.js';
import { useRead } from '../../api/use-read.js';
import { Confirm } from '../../ui/confirm.js';
import { t } from '../../ui/words.js';

/** Says, on every page, that this browser's token has stopped working. */
export function DeadToken(): ReactElement | null {
  const token = useSyncExternalStore(onTokenChange, deadToken);
  const { data: replaced } = useRead(token && ['replaced', token], () => playerExists(token!));
  const [asking, setAsking] = useState(false);
  if (token === null || replaced === undefined) return null;
  return (
    <section className="banner card" aria-label={t('Signed out')}>
      <p role="alert">
        {replaced
          ? t(
              'This browser’s token was replaced on another device, or signed out. Sign in again to keep your games.',
            )
          : t('This server does not know this browser’s player. Your next game makes you a new one.')}
      </p>
      {replaced && (
        <div className="actions">
          <Link href="/me" className="button primary">
            {t('Sign in again')}
          </Link>
          <button className="button" onClick={() => setAsking(true)}>
            {t('Start afresh')}
          </button>
        </div>
      )}
      {asking && (
        <Confirm
          title={t('Start afresh?')}
          yes={t('Start afresh')}
          onYes={() => {
            setAsking(false);
            forgetToken(token);
          }}
          onClose={() => setAsking(false)}
        >
          {t(
            'You will play as a new Guest. Your earlier games stay with your other devices, or your recovery code.',
          )}
        </Confirm>
      )}
    </section>
  );
}
