import { DICE_GAMES, type GameKind } from '@rollbook/rules';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { useReread } from '../../api/use-reread.js';
import { Die } from '../../ui/dice/die.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { GameCards, GameList, fetchUnfinished, sitsAt, useGamesNews, useLobbyNews } from '../lobby/index.js';
import { RecoveryOffer } from '../players/index.js';
import { ScoredHere } from '../scorers/index.js';
import { newGameOf, useChoices, GamePicker, summaryOf, useStart } from '../setup/index.js';
import { EndGame } from './end-game.js';
import './home.css';

const OVERVIEWS: Readonly<Record<GameKind, { faces: string[]; text: string }>> = {
  wimpout: {
    faces: ['2', '3', '4', '6', 'SUN'],
    text: 'Five dice and one Flaming Sun. Keep what scores, then bank it or roll on. Some rolls you may not want to make, but must.',
  },
  farkle: {
    faces: ['1', '5', '4', '4', '4', '6'],
    text: 'Six dice. Keep what scores, then bank it or throw the rest for more. One throw with nothing in it loses the turn.',
  },
};

export function Home(): ReactElement {
  const chooser = useChoices();
  const { choices } = chooser;
  const { game } = choices;
  const { start, busy, problem } = useStart();
  const [ending, setEnding] = useState(false);
  const [endings, setEndings] = useState(0);
  const me = useMe();
  const unfinished = useRead(me && ['unfinished', me.id], () => fetchUnfinished(me!.id));
  const changes =
    endings + useLobbyNews((each) => sitsAt(me?.id, each)) + useGamesNews(unfinished.data ?? []);
  // A finished game that is reopened comes back as an unfinished one.
  const [corrections, setCorrections] = useState(0);
  useReread(changes + corrections, unfinished);
  return (
    <Page
      title="Roll on, or bank it?"
      lead="Two games of nerve and dice. Learn as you play, then replay every throw."
    >
      <GamePicker {...chooser} />
      <section className="welcome felt" data-game={game} aria-label={DICE_GAMES[game].name}>
        <div className="stack">
          <div className="dice" key={game} aria-hidden>
            {OVERVIEWS[game].faces.map((face, id) => (
              <Die key={id} game={game} die={{ id, face }} />
            ))}
          </div>
          <h2>{DICE_GAMES[game].name}</h2>
          <p className="overview">{OVERVIEWS[game].text}</p>
          <p>
            <Link href="/setup">{summaryOf(choices)}</Link>
          </p>
        </div>
        <nav className="main-menu" aria-label="Menu">
          <button className="button primary" aria-disabled={busy} onClick={() => start(newGameOf(choices))}>
            Start Game
          </button>
          <Problem error={problem} />
          <Link href="/description" className="button">
            Game Description
          </Link>
          <Link href="/setup" className="button">
            Change Difficulty
          </Link>
          <Link href="/scores" className="button">
            View Scores
          </Link>
          <button className="button" onClick={() => setEnding(true)}>
            End Game
          </button>
        </nav>
      </section>
      {me && <ScoredHere playerId={me.id} listed={unfinished.data ?? []} />}
      {!!unfinished.data?.length && (
        <section className="stack" aria-label="Your unfinished games">
          <h2>Your unfinished games</h2>
          <GameCards games={unfinished.data} />
        </section>
      )}
      <p className="spread panel card">
        Playing with real dice? Keep score, and your group’s standings.
        <Link href="/clubs" className="button">
          Game night
        </Link>
      </p>
      <RecoveryOffer />
      {ending && (
        <EndGame onTried={() => setEndings((count) => count + 1)} onClose={() => setEnding(false)} />
      )}
      {me && (
        <GameList
          changes={changes}
          onNews={setCorrections}
          title="Your finished games"
          filter={{ status: 'FINISHED', playerId: me.id }}
        >
          None yet.
        </GameList>
      )}
    </Page>
  );
}
