import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { rename } from '../../api/rename.js';
import { useAction } from '../../api/use-action.js';
import { useMe } from '../../api/use-me.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import '../../ui/styles/forms.css';
import { nameText, t } from '../../ui/words.js';
import { PushChoice } from '../inbox/index.js';
import { useAccount } from './account.js';
import { DeviceLink } from './device-link.js';
import { Devices } from './devices.js';
import { OtherPlayers } from './other-players.js';
import { RecoveryPanel } from './recovery.js';
import { TokenPanel } from './token-panel.js';
import { YourData } from './your-data.js';

export function OwnPage(): ReactElement {
  const me = useMe();
  const { run, busy, problem } = useAction();
  const [typed, setTyped] = useState<string | null>(null);
  const [saved, setSaved] = useState(false);
  const [deleted, setDeleted] = useState(false);
  const banned = useAccount().data?.account?.banned;
  const name = typed ?? me?.name ?? '';

  async function save(): Promise<void> {
    setSaved(false);
    await rename(name);
    setTyped(null);
    setSaved(true);
  }

  return (
    <Page
      title={me ? nameText(me.name) : t('You')}
      lead={
        me ? (
          <Link href={`/players/${me.id}`}>{t('Your statistics and history')}</Link>
        ) : deleted ? (
          <span role="status">{t('Your account is deleted.')}</span>
        ) : (
          me === null && t('There is no account to make. Pick a name, or just play.')
        )
      }
    >
      <div className="own-page stack">
        {banned ? (
          <p className="panel card problem">
            {t(
              'This server’s operator has banned you. You can still look, download your games and delete your account.',
            )}
          </p>
        ) : (
          <form
            className="panel card stack"
            onSubmit={(event) => {
              event.preventDefault();
              run(save);
            }}
          >
            <div className="field-row">
              <label className="field">
                {t('Your name')}
                <input
                  value={name}
                  placeholder={t('Guest')}
                  autoComplete="nickname"
                  required
                  onChange={({ target }) => setTyped(target.value)}
                />
              </label>
              <button className="button primary" aria-disabled={busy}>
                {t('Rename')}
              </button>
            </div>
            <Problem error={problem} />
            <p role="status" className="muted">
              {saved && typed === null && t('Saved. It shows in all your games, past ones too.')}
            </p>
          </form>
        )}
        <OtherPlayers />
        <PushChoice />
        <RecoveryPanel />
        <Devices key={`devices ${me?.id}`} />
        <details className="panel card">
          <summary>{t('Tokens, for programs and the terminal')}</summary>
          <TokenPanel key={me?.id} known={Boolean(me)} />
        </details>
        {me && <YourData key={`data ${me.id}`} me={me} onDeleted={() => setDeleted(true)} />}
        <DeviceLink />
      </div>
    </Page>
  );
}
