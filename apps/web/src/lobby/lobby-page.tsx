import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useChoices } from '../setup/choices.js';
import { useStart } from '../setup/use-start.js';
import { Page } from '../shell/page.js';
import { Problem } from '../shell/problem.js';
import { GameList } from './game-list.js';

export function LobbyPage(): ReactElement {
  const [, navigate] = useLocation();
  const { choices } = useChoices();
  const { start, busy, problem } = useStart();

  return (
    <Page title="Lobby" lead="Take an open seat, or pull up a chair and watch.">
      <div className="actions">
        <button className="button primary" onClick={() => navigate('/host')}>
          Host a game
        </button>
        <button
          className="button"
          aria-disabled={busy}
          onClick={() => start({ preset: choices.preset, seats: [{ kind: 'BOT' }, { kind: 'BOT' }] })}
        >
          Watch the computer play
        </button>
      </div>
      <Problem error={problem} />
      <GameList title="Open games" filter={{ open: true }} live>
        Nobody is waiting for an opponent. Host a game, and it will show here.
      </GameList>
      <GameList title="Live games" filter={{ status: 'PLAYING' }} live>
        No game is in play.
      </GameList>
      <GameList title="Everyone’s finished games" filter={{ status: 'FINISHED' }}>
        None yet. Yours could be the first.
      </GameList>
    </Page>
  );
}
