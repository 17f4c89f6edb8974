import { Client, ME } from '@rollbook/client';
import { useEffect, useState, type ReactElement } from 'react';
import { isUnknownToken, keepToken, messageOf, readToken } from '../api/client.js';
import { useMe, type Me } from '../api/use-me.js';
import { Confirm } from '../shell/confirm.js';
import { Dialog } from '../shell/dialog.js';

type TokenOffer =
  { readonly player: Me; readonly token: string; readonly taken: boolean } | { readonly problem: string };

const UNKNOWN = 'This server knows no player by that token. It may be cut short, or have been replaced.';

async function ownerOf(token: string | null): Promise<Me | null> {
  // Anything else cannot go in a header.
  if (token === null || !/^[!-~]+$/.test(token)) return null;
  try {
    return (await new Client({ server: location.origin, token: () => token }).request(ME, {})).me;
  } catch (error) {
    if (isUnknownToken(error)) return null;
    throw error;
  }
}

async function consider(token: string): Promise<TokenOffer> {
  const [player, present] = await Promise.all([ownerOf(token), ownerOf(readToken())]);
  if (!player) return { problem: UNKNOWN };
  const taken = present === null || present.id === player.id;
  if (taken) keepToken(token);
  return { player, token, taken };
}

/** Takes up a `#token=` link. It asks before it replaces a player, and leaves no token in the address. */
export function TokenLink(): ReactElement | null {
  const me = useMe();
  const [offer, setOffer] = useState<TokenOffer | null>(null);

  useEffect(() => {
    function look(): void {
      const token = new URLSearchParams(location.hash.slice(1)).get('token');
      if (token === null) return;
      history.replaceState(history.state, '', location.pathname + location.search);
      consider(token).then(setOffer, (error: unknown) => setOffer({ problem: messageOf(error) }));
    }
    look();
    addEventListener('hashchange', look);
    return () => removeEventListener('hashchange', look);
  }, []);

  if (!offer) return null;
  const close = (): void => setOffer(null);
  if ('problem' in offer || offer.taken) {
    return (
      <Dialog title={'problem' in offer ? 'That token did not work' : 'Welcome back'} onClose={close}>
        <p>
          {'problem' in offer ? (
            offer.problem
          ) : (
            <>
              You now play as <bdi>{offer.player.name}</bdi> in this browser.
            </>
          )}
        </p>
        <div className="actions">
          <button className="button primary">Close</button>
        </div>
      </Dialog>
    );
  }
  return (
    <Confirm
      title="Switch player?"
      yes="Switch"
      no="Stay as I am"
      onYes={() => keepToken(offer.token)}
      onClose={close}
    >
      This browser plays as <bdi>{me?.name}</bdi>. If you switch to <bdi>{offer.player.name}</bdi>, you can
      come back only with the present token, so copy that first if you want its games.
    </Confirm>
  );
}
