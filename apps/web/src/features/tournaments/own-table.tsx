import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { storage } from '../../api/storage.js';
import { rich, t } from '../../ui/words.js';
import type { Pairing, Tournament } from './documents.js';
import { Names } from './names.js';

/** One key for all tournaments, since a member keeps their id from night to night. */
const CHOSEN = 'rollbook.entrant';

function Seat({ pairing, entrant }: { readonly pairing: Pairing; readonly entrant: string }): ReactElement {
  const { round, table, players, decided, gameId } = pairing;
  if (players.length === 1) return <p>{t('You sit out round {round}.', { round })}</p>;
  const others = <Names players={players.filter(({ id }) => id !== entrant)} />;
  return (
    <>
      <strong className="own-number">{t('Table {table}', { table })}</strong>
      <p>
        {rich('Round {round}, with {others}.', { round, others })}{' '}
        {decided ? t('This game is over.') : players[0]!.id === entrant && t('You start.')}
      </p>
      {gameId && <Link href={`/games/${gameId}`}>{t('Open the game')}</Link>}
    </>
  );
}

/** Where one entrant sits. With real dice they need no account: they pick their name once. */
export function OwnTable({ tournament }: { readonly tournament: Tournament }): ReactElement {
  const { standings, myEntrantId, round, currentPairings: tables } = tournament;
  const [chosen, setChosen] = useState(() => storage.getItem(CHOSEN));
  const lineOf = (id: string | null): Tournament['standings'][number] | undefined =>
    standings.find(({ player }) => player.id === id);
  const own = lineOf(chosen) ?? lineOf(myEntrantId);
  const pairing = tables.findLast(({ players }) => players.some(({ id }) => id === own?.player.id));
  const people = standings
    .map(({ player }) => player)
    .sort((one, other) => one.name.localeCompare(other.name));

  function choose(id: string): void {
    storage.setItem(CHOSEN, id);
    setChosen(id);
  }

  return (
    <section className="own-table panel card stack" aria-label={t('Your table')}>
      <label className="field">
        {t('Find your table')}
        <select value={own?.player.id ?? ''} onChange={({ target }) => choose(target.value)}>
          <option value="">{t('Choose your name')}</option>
          {people.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {own && (
        <div role="status">
          {own.withdrawn ? (
            <p>{t('You have withdrawn. Ask the organiser to bring you back.')}</p>
          ) : pairing ? (
            <Seat pairing={pairing} entrant={own.player.id} />
          ) : round === 0 ? (
            <p>{t('Your table will show here at the start.')}</p>
          ) : (
            tables.length > 0 && <p>{t('You have no table in round {round}.', { round })}</p>
          )}
        </div>
      )}
    </section>
  );
}
