import { useState, type ReactElement } from 'react';
import { worksOffline } from '../../api/reach.js';
import { useRead } from '../../api/use-read.js';
import { Page } from '../../ui/page.js';
import { t } from '../../ui/words.js';
import { PushChoice } from '../inbox/index.js';
import { offer } from './offer.js';

const LOOK_MS = 1000;

function PlainHttp(): ReactElement {
  return (
    <section className="panel card stack">
      <h2>{t('This needs HTTPS')}</h2>
      <p>
        {t(
          'This server is on plain HTTP. A browser installs an app, runs it with no network and shows its notifications only over HTTPS, or at localhost on the server’s own computer. Everything else works here.',
        )}
      </p>
      <p>
        {t(
          'Its operator needs a domain name and a certificate that your phone trusts. The manual’s page on the proxy shows how.',
        )}
      </p>
    </section>
  );
}

export function InstallPage(): ReactElement {
  const look = (): Promise<{ ready: boolean; offered: boolean }> =>
    Promise.resolve({ ready: worksOffline(), offered: offer.current !== null });
  const { ready, offered } =
    useRead('install', look, { refreshInterval: LOOK_MS, refreshWhenOffline: true }).data ?? {};
  const [installed] = useState(() => matchMedia('(display-mode: standalone)').matches);
  function install(): void {
    void offer.current?.prompt();
    offer.current = null;
  }
  return (
    <Page
      title={t('Rollbook in your pocket')}
      lead={t('Put it on your home screen, play with no network, and be told when it is your turn.')}
    >
      {!isSecureContext && <PlainHttp />}
      {isSecureContext && (
        <section className="panel card stack">
          <p role="status">
            {ready
              ? t('Rollbook is stored on this device, and opens with no network.')
              : 'serviceWorker' in navigator
                ? t('Storing Rollbook on this device…')
                : t('This browser cannot store Rollbook. A private window often cannot.')}
          </p>
          {offered && (
            <button className="button primary" onClick={install}>
              {t('Install')}
            </button>
          )}
          {!offered && !installed && (
            <p className="muted">
              {t(
                'To install it, choose Install or Add to Home Screen in your browser’s menu. On an iPhone, that is under Share.',
              )}
            </p>
          )}
        </section>
      )}
      {isSecureContext && <PushChoice />}
    </Page>
  );
}
