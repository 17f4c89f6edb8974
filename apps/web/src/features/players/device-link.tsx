import type { ReactElement } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { useAction } from '../../api/use-action.js';
import { useMe } from '../../api/use-me.js';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { signInWith } from './sign-in.js';
import { WayBack } from './way-back.js';

/** Takes up a `#device=` link. It asks first, so that a scanner's preview does not use the code up. */
export function DeviceLink(): ReactElement | null {
  const me = useMe();
  const code = useLocationProperty(() => new URLSearchParams(location.hash.slice(1)).get('device') ?? '');
  const { run, problem } = useAction();
  const close = (): void => history.replaceState(history.state, '', location.pathname);
  if (code === '') return null;
  return (
    <Dialog title={t('Sign in on this device?')} onClose={close}>
      <p>
        {t('This browser will play as the player who showed you the code.')} {me && <WayBack me={me} />}
      </p>
      <Problem error={problem} />
      <div className="actions">
        <button className="button">{t('Cancel')}</button>
        <button
          type="button"
          className="button primary"
          onClick={() => run(() => signInWith('device', code).then(close))}
        >
          {t('Sign in')}
        </button>
      </div>
    </Dialog>
  );
}
