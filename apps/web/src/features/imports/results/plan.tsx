import { freshEntropy } from '@rollbook/client';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useAction } from '../../../api/use-action.js';
import { Problem } from '../../../ui/problem.js';
import { figure } from '../../../ui/words.js';
import type { Club, Report } from './documents.js';
import type { PastGame } from './games.js';
import { send } from './send.js';

interface Props {
  readonly club: Club;
  readonly games: readonly PastGame[];
  readonly onImported: (report: Report) => Promise<unknown>;
}

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const GAMES_SHOWN = 3;
/** So that typing in the box does not ask the server at each key. */
const PAUSE_MS = 300;

const timeOf = ({ playedAt }: PastGame): number =>
  Date.parse(playedAt.includes('T') ? playedAt : `${playedAt}T12:00`);

/** What the server says that an import would add, and the button that makes it. */
export function Plan({ club, games, onImported }: Props): ReactElement {
  const [guests, setGuests] = useState<readonly string[]>([]);
  const [tries, setTries] = useState(0);
  // One id for each plan, so that pressing again after a lost answer gets the first report.
  const asked = useMemo(
    () => ({ club, games, guests, tries, commandId: freshEntropy() }),
    [club, games, guests, tries],
  );
  const [answer, setAnswer] = useState<{ to: typeof asked; report?: Report; error?: unknown }>();
  const { run, busy, problem } = useAction(asked.commandId);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      send(asked.club.id, asked.games, asked.guests).then(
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
        Checking…
      </p>
    );
  const { newGames, alreadyThere, ties, newMembers } = answer.report;
  const times = games.map(timeOf).sort((a, b) => a - b);
  const ready = answer.to === asked && newGames > 0;
  const strangers = [...new Set([...newMembers, ...answer.to.guests])].sort();
  return (
    <>
      <h2>What will be added</h2>
      <div role="status">
        <p>{`New games: ${figure(newGames)}. Already in the club: ${figure(alreadyThere)}.`}</p>
        <p>{`Played: ${DAY.formatRange(times[0]!, times.at(-1)!)}.`}</p>
        {ties > 0 && <p>{`New games with no winner: ${figure(ties)}.`}</p>}
      </div>
      <ul className="muted saved" aria-label="The first games">
        {games.slice(0, GAMES_SHOWN).map((game) => (
          <li key={game.line}>
            {`${DAY.format(timeOf(game))}: ${game.scores.map(({ name, score }) => `${name} ${figure(score)}`).join(' · ')}`}
          </li>
        ))}
      </ul>
      {strangers.length > 0 && (
        <fieldset className="name-columns">
          <legend>New members. Untick a guest.</legend>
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
          onClick={() => ready && run(() => send(club.id, games, guests, asked.commandId).then(onImported))}
        >
          {busy ? 'Importing…' : newGames === 1 ? 'Import 1 game' : `Import ${figure(newGames)} games`}
        </button>
      )}
      <Problem error={problem} />
    </>
  );
}
