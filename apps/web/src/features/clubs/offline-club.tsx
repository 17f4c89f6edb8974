import { useState, type ReactElement } from 'react';
import { Page } from '../../ui/page.js';
import { t } from '../../ui/words.js';
import { DeviceGames } from '../device/index.js';
import type { KeptClub } from './kept-clubs.js';
import { NextGame } from './next-game.js';

/** What an organiser can do with a club while the server is out of reach. */
export function OfflineClub({ club }: { readonly club: KeptClub }): ReactElement {
  const [choosing, setChoosing] = useState(false);
  return (
    <Page
      title={club.name}
      lead={t('The server is out of reach. You can keep score here, and the games count once it is back.')}
    >
      <div className="actions">
        <button className="button primary" onClick={() => setChoosing(true)}>
          {t('Next game')}
        </button>
      </div>
      <DeviceGames clubId={club.id} />
      {choosing && <NextGame club={club} onClose={() => setChoosing(false)} />}
    </Page>
  );
}
