import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { asPlayer } from '../../api/client.js';
import { useToken } from '../../api/token.js';
import { useAction } from '../../api/use-action.js';
import { t } from '../../ui/words.js';
import { canPush, startPush, stopPush, wantsPush } from './push.js';

async function choose(yes: boolean): Promise<void> {
  if (!yes) return stopPush();
  if ((await Notification.requestPermission()) !== 'granted')
    throw new Error(t('This browser does not allow it. Allow notifications in its settings for this site.'));
  await asPlayer(startPush);
}

export function PushChoice(): ReactElement {
  useToken();
  const { run, busy, problem } = useAction();
  const [asked, setAsked] = useState(false);
  if (!canPush())
    return (
      <p className="panel card muted">
        {isSecureContext
          ? t(
              'This browser cannot notify you while Rollbook is closed. On an iPhone, it must be on the home screen.',
            )
          : t('Notifications need HTTPS, and this server is on plain HTTP.')}{' '}
        <Link href="/app">{t('What is needed')}</Link>
      </p>
    );
  function change(yes: boolean): void {
    setAsked(yes);
    run(() => choose(yes));
  }
  return (
    <label className="check panel card">
      <input
        type="checkbox"
        checked={busy ? asked : wantsPush()}
        onChange={({ target }) => change(target.checked)}
      />
      {t('Notify me on this device')}
      <small className={problem ? 'problem' : 'muted'} role="status">
        {problem ?? t('Of turns, challenges and results, even while Rollbook is closed.')}
      </small>
    </label>
  );
}
