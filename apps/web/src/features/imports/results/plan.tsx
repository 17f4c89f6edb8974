import { freshEntropy } from '@rollbook/client';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useAction } from '../../../api/use-action.js';
import { Problem } from '../../../ui/problem.js';
import { dateFormat, dayText, figure, t } from '../../../ui/words.js';
import type { Club, Report } from './documents.js';
import type { PastGame } from './games.js';
import { send, type Said } from './send.js';

interface Props {
  readonly club: Club;
  readonly games: readonly PastGame[];
  readonly onImported: (report: Report) => Promise<unknown>;
}

const GAMES_SHOWN = 3;
const LOOKALIKES_SHOWN = 20;
const NONE: Said['others'] = [];
/** So that typing in the box does not ask the server at each key. */
const PAUSE_MS = 300;

const timeOf = ({ playedAt }: PastGame): number =>
  Date.parse(playedAt.includes('T') ? playedAt : `${playedAt}T12:00`);

/** What the server says that an import would add, and the button that makes it. */
export function Plan({ club, games, onImported }: Props): ReactElement {
  const [guests, setGuests] = useState<Said['guests']>([]);
  const [ticked, setTicked] = useState({ games, others: NONE });
  const others = ticked.games === games ? ticked.others : NONE;
  const [tries, setTries] = useState(0);
  // One id for each plan, so that pressing again after a lost answer gets the first report.
  const asked = useMemo(
    () => ({ club, games, guests, others, tries, commandId: freshEntropy() }),
    [club, games, guests, others, tries],
  );
  const [answer, setAnswer] = useState<{ to: typeof asked; report?: Report; error?: unknown }>();
  const { run, busy, problem } = useAction(asked.commandId);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      send(asked.club.id, asked.games, asked).then(
        (report) => wanted && setAnswer({ to: asked, report }),
        (error: unknown) => wanted && setAnswer({ to: asked, error }),
      );
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);

  if (answer?.to === asked && !answer.report)
    return <Problem error={answer.error} onRetry={() => setTries(tries + 1)} />;
  if (!answer?.report || answer.to.games !== games)
    return (
      <p role="status" className="muted">
        {t('Checking…')}
      </p>
    );
  const { newGames, alreadyThere, ties, newMembers, newIndexes, lookalikes } = answer.report;
  const fresh = newIndexes.map((index) => games[index]!);
  const times = fresh.map(timeOf).sort((a, b) => a - b);
  const ready = answer.to === asked && newGames > 0;
  const strangers = [...new Set([...newMembers, ...answer.to.guests])].sort();
  return (
    <>
      <h2>{t('What will be added')}</h2>
      <div role="status">
        <p>
          {t('New games: {newGames, number}. Already in the club: {alreadyThere, number}.', {
            newGames,
            alreadyThere,
          })}
        </p>
        {newGames > 0 && (
          <p>
            {t('Played: {days}.', {
              days: dateFormat({ dateStyle: 'medium' }).formatRange(times[0]!, times.at(-1)!),
            })}
          </p>
        )}
        {ties > 0 && <p>{t('New games with no winner: {count, number}.', { count: ties })}</p>}
      </div>
      <ul className="muted saved" aria-label={t('The first new games')}>
        {fresh.slice(0, GAMES_SHOWN).map((game) => (
          <li key={game.line}>
            {`${dayText(timeOf(game))}: ${game.scores.map(({ name, score }) => `${name} ${figure(score)}`).join(' · ')}`}
          </li>
        ))}
      </ul>
      {lookalikes.length > LOOKALIKES_SHOWN && (
        <p>
          {t('Rows left out because they are much like known games: {count, number}.', {
            count: lookalikes.length,
          })}
        </p>
      )}
      {lookalikes.slice(0, LOOKALIKES_SHOWN).map(({ index, gameId }) => (
        <div key={index} className="stack">
          <p>
            {t(
              'Line {line} is left out. It differs in one name or total from a game that the club has. If you mended a typo, correct that game.',
              { line: games[index]!.line },
            )}
          </p>
          <div className="actions">
            <Link className="button" href={`/games/${gameId}`}>
              {t('See that game')}
            </Link>
            <button className="button" onClick={() => setTicked({ games, others: [...others, index] })}>
              {t('It is another game')}
            </button>
          </div>
        </div>
      ))}
      {strangers.length > 0 && (
        <fieldset className="name-columns">
          <legend>{t('New members. Untick a guest.')}</legend>
          {strangers.map((name) => (
            <label key={name} className="check">
              <input
                type="checkbox"
                checked={!guests.includes(name)}
                onChange={({ target }) =>
                  setGuests(target.checked ? guests.filter((each) => each !== name) : [...guests, name])
                }
              />
              <bdi>{name}</bdi>
            </label>
          ))}
        </fieldset>
      )}
      {newGames > 0 && (
        <button
          className="button primary"
          aria-disabled={busy || !ready}
          onClick={() => ready && run(() => send(club.id, games, asked, asked.commandId).then(onImported))}
        >
          {busy
            ? t('Importing…')
            : t('Import {count, plural, one {# game} other {# games}}', { count: newGames })}
        </button>
      )}
      <Problem error={problem} />
    </>
  );
}
