import { text } from '@rollbook/messages';
import { useEffect, useState, type ReactElement } from 'react';
import { keepToken, ownerOf, readToken, recall, type Me } from '../../api/token.js';
import { useMe } from '../../api/use-me.js';
import { Confirm } from '../../ui/confirm.js';
import { Dialog } from '../../ui/dialog.js';
import { nameText, rich, t } from '../../ui/words.js';
import { WayBack } from './way-back.js';

type TokenOffer =
  | { readonly state: 'UNKNOWN' | 'UNCHECKED' }
  | { readonly state: 'TAKEN' | 'OFFERED'; readonly player: Me; readonly token: string };

const TITLES = {
  UNKNOWN: text('That token did not work'),
  UNCHECKED: text('The token could not be checked'),
  TAKEN: text('Welcome back'),
};

async function consider(token: string): Promise<TokenOffer> {
  await recall();
  const [player, present] = await Promise.all([ownerOf(token), ownerOf(readToken())]);
  // Only now, so that a link that could not be checked still works after a reload.
  history.replaceState(history.state, '', location.pathname + location.search);
  if (!player) return { state: 'UNKNOWN' };
  if (present !== null && present.id !== player.id) return { state: 'OFFERED', player, token };
  keepToken(token);
  return { state: 'TAKEN', player, token };
}

/** Takes up a `#token=` link. It asks before it replaces a player, and leaves no token in the address. */
export function TokenLink(): ReactElement | null {
  const me = useMe();
  const [offer, setOffer] = useState<TokenOffer | null>(null);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    function look(): void {
      const token = new URLSearchParams(location.hash.slice(1)).get('token');
      if (token !== null) consider(token).then(setOffer, () => setOffer({ state: 'UNCHECKED' }));
    }
    look();
    addEventListener('hashchange', look);
    return () => removeEventListener('hashchange', look);
  }, [attempt]);

  if (!offer) return null;
  const close = (): void => setOffer(null);
  if (offer.state !== 'OFFERED') {
    return (
      <Dialog key={offer.state} title={t(TITLES[offer.state])} onClose={close}>
        <p>
          {offer.state === 'UNKNOWN' &&
            t('This server knows no player by that token. It may be cut short, or have been replaced.')}
          {offer.state === 'UNCHECKED' && t('The server did not answer. The link may well be good.')}
          {offer.state === 'TAKEN' &&
            rich('You now play as {name} in this browser.', {
              name: <bdi>{nameText(offer.player.name)}</bdi>,
            })}
        </p>
        <div className="actions">
          {offer.state === 'UNCHECKED' && (
            <button type="button" className="button primary" onClick={() => setAttempt(attempt + 1)}>
              {t('Try again')}
            </button>
          )}
          <button className={offer.state === 'UNCHECKED' ? 'button' : 'button primary'}>{t('Close')}</button>
        </div>
      </Dialog>
    );
  }
  return (
    <Confirm
      title={t('Switch player?')}
      yes={t('Switch')}
      no={t('Stay as I am')}
      onYes={() => keepToken(offer.token)}
      onClose={close}
    >
      {rich('The token is that of {name}.', { name: <bdi>{nameText(offer.player.name)}</bdi> })}{' '}
      {me && <WayBack me={me} />}
    </Confirm>
  );
}
