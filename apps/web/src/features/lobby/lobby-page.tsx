import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { COMPUTERS } from '../../ui/computers/computers.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { useChoices, useStart } from '../setup/index.js';
import { GameList } from './game-list.js';
import { useLobbyNews } from './use-news.js';

const CASUAL = { kind: 'BOT', name: COMPUTERS.CASUAL.name } as const;

export function LobbyPage(): ReactElement {
  const changes = useLobbyNews(() => true);
  const [, navigate] = useLocation();
  const { choices } = useChoices();
  const { start, busy, problem } = useStart();

  return (
    <Page title={t('Lobby')} lead={t('Take an open seat, or pull up a chair and watch.')}>
      <div className="actions">
        <button className="button primary" onClick={() => navigate('/host')}>
          {t('Host a game')}
        </button>
        <button
          className="button"
          aria-disabled={busy}
          onClick={() => start({ preset: choices.preset, seats: [CASUAL, CASUAL] })}
        >
          {t('Watch the computer play')}
        </button>
        <Link href="/tournaments" className="button">
          {t('Tournaments')}
        </Link>
      </div>
      <Problem error={problem} />
      <GameList title={t('Open games')} filter={{ open: true }} changes={changes}>
        {t('Nobody is waiting for an opponent. Host a game, and it will show here.')}
      </GameList>
      <GameList title={t('Live games')} filter={{ status: 'PLAYING' }} changes={changes}>
        {t('No game is in play.')}
      </GameList>
      <GameList title={t('Everyone’s finished games')} filter={{ status: 'FINISHED' }} changes={changes}>
        {t('None yet. Yours could be the first.')}
      </GameList>
    </Page>
  );
}
