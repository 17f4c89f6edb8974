import { useState, type ReactElement } from 'react';
import { Link, useSearchParams } from 'wouter';
import { deadToken, playerIdIn, useToken } from '../../api/token.js';
import { useRead } from '../../api/use-read.js';
import { Problem } from '../../ui/problem.js';
import { useTitle } from '../../ui/use-title.js';
import { t } from '../../ui/words.js';
import { Habits } from './habits.js';
import { historyOf, study, type Lesson, type Studies } from './lessons.js';
import './practice.css';
import { dueAmong } from './progress.js';
import { Round } from './round.js';
import { useRound } from './use-round.js';
import { Working } from './working.js';

/** Puzzles must not change under the player's hands. */
const ONCE = { revalidateOnFocus: false, revalidateOnReconnect: false, shouldRetryOnError: false };

const all = (lessons: readonly Lesson[]): readonly Lesson[] => lessons;

function OneGame({ gameId, lessons, games }: { readonly gameId: string } & Studies): ReactElement {
  const round = useRound(lessons, all);
  const onwards = (
    <>
      <Link href="/practice" className="button primary">
        {t('Practise on all your games')}
      </Link>
      <Link href={`/games/${gameId}/replay`} className="button">
        {t('Watch the replay')}
      </Link>
    </>
  );
  if (lessons.length > 0) return <Round round={round}>{onwards}</Round>;
  return (
    <>
      <p className="vacant">
        {games.CHANCE + games.TURNS > 0
          ? t('There was no mistake in this game.')
          : t('This game has no choice to practise.')}
      </p>
      <div className="actions">{onwards}</div>
    </>
  );
}

function AllGames({ studies }: { readonly studies: Studies }): ReactElement {
  const round = useRound(studies.lessons, dueAmong);
  const played = studies.games.CHANCE + studies.games.TURNS > 0;
  return (
    <>
      {round.place.drawn.length > 0 ? (
        <Round round={round}>
          <button className="button primary" onClick={round.drawAgain}>
            {t('Go on')}
          </button>
        </Round>
      ) : (
        <p className="vacant">
          {played
            ? t('Nothing is left to practise today.')
            : t('Your mistakes will be here once you have finished a game.')}{' '}
          <Link href="/">{t('Play a game')}</Link>
        </p>
      )}
      <Habits {...studies} />
      <p>
        <Link href="/card">{t('Print a strategy card')}</Link>
      </p>
    </>
  );
}

/** The mistakes of one game, with `?game=ID`, or else of the player's latest games. */
export function PracticePage(): ReactElement {
  const gameId = useSearchParams()[0].get('game');
  // From the token, so that it needs no server.
  const token = useToken();
  const playerId = token === null || token === deadToken() ? null : playerIdIn(token);
  const [visit] = useState(Date.now);
  const [done, setDone] = useState(0);
  const { data, error, mutate } = useRead(
    ['practice', gameId, playerId, visit],
    async () => study(gameId ? [gameId] : historyOf(playerId), playerId, setDone),
    ONCE,
  );
  const title = gameId ? t('Learn from your mistakes') : t('Practice');
  useTitle(title);
  return (
    <div className="sheet practice">
      <h1>{title}</h1>
      <Problem error={error} onRetry={mutate} />
      {!data && !error && <Working on={t('Analysing your games')} done={gameId ? undefined : done} />}
      {data && (gameId ? <OneGame gameId={gameId} {...data} /> : <AllGames studies={data} />)}
    </div>
  );
}
