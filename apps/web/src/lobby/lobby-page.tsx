import { graphql } from '@rollbook/client';
import { useRef, useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { spectator } from '../api/client.js';
import { useSubscription } from '../api/use-subscription.js';
import { useChoices } from '../setup/choices.js';
import { useStart } from '../setup/use-start.js';
import { Page } from '../shell/page.js';
import { Problem } from '../shell/problem.js';
import { GameList } from './game-list.js';

const LOBBY = graphql(`
  subscription Lobby {
    lobby {
      id
    }
  }
`);

/** However busy the server is, the lists are read no more often than this. */
const PAUSE_MS = 2000;

function useLobbyChanges(): number {
  const [changes, setChanges] = useState(0);
  const dueAt = useRef(0);
  function changed(): void {
    const now = performance.now();
    if (dueAt.current > now) return;
    dueAt.current = Math.max(now, dueAt.current + PAUSE_MS);
    setTimeout(() => setChanges((count) => count + 1), dueAt.current - now);
  }
  useSubscription(spectator, LOBBY, { key: 'lobby', next: changed, onConnect: changed });
  return changes;
}

export function LobbyPage(): ReactElement {
  const changes = useLobbyChanges();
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
        <Link href="/tournaments" className="button">
          Tournaments
        </Link>
      </div>
      <Problem error={problem} />
      <GameList title="Open games" filter={{ open: true }} changes={changes}>
        Nobody is waiting for an opponent. Host a game, and it will show here.
      </GameList>
      <GameList title="Live games" filter={{ status: 'PLAYING' }} changes={changes}>
        No game is in play.
      </GameList>
      <GameList title="Everyone’s finished games" filter={{ status: 'FINISHED' }}>
        None yet. Yours could be the first.
      </GameList>
    </Page>
  );
}
