import { text } from '@rollbook/messages';
import { useState, type ReactElement } from 'react';
import { spectator } from '../../api/client.js';
import { useAction } from '../../api/use-action.js';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { useReread } from '../../api/use-reread.js';
import { download } from '../../ui/download.js';
import { Problem } from '../../ui/problem.js';
import { figure, t } from '../../ui/words.js';
import { ColumnHeads } from './column-heads.js';
import { ClubHistory } from './club-history.js';
import { STANDINGS, type Club, type Span } from './documents.js';
import { PastGames } from './past-games.js';
import { readCsv } from './read-csv.js';

const TABLES = [
  { table: 'STANDINGS', label: text('Standings CSV') },
  { table: 'GAMES', label: text('Games CSV') },
  { table: 'TURNS', label: text('Turns CSV') },
] as const;

function seasonNow({ seasons }: Club): string {
  const now = new Date().toISOString();
  return seasons.find(({ since, until }) => since <= now && (until === null || now < until))?.id ?? '';
}

interface Props {
  readonly club: Club;
  /** Grows with each change of the club or its games. */
  readonly changes: number;
}

/** A club's standings, history and past games, in one season or in all time. */
export function Results({ club, changes }: Props): ReactElement {
  const me = useMe();
  const [chosen, setChosen] = useState<string>();
  const season = club.seasons.find(({ id }) => id === (chosen ?? seasonNow(club)));
  const span: Span = { since: season?.since ?? null, until: season?.until ?? null };
  const asked = { id: club.id, ...span };
  const { data, error, mutate } = useRead(['standings', asked], () => spectator.request(STANDINGS, asked));
  useReread(changes, { error, mutate });
  const { run, problem, busy } = useAction();
  const lines = data?.club?.standings.filter(({ games }) => games > 0);
  const own = lines?.find(({ member }) => me && member.playerId === me.id);

  async function save(table: (typeof TABLES)[number]['table']): Promise<void> {
    const csv = await readCsv({ ...asked, table });
    download(
      `${[club.name, season?.name, table.toLowerCase()].filter(Boolean).join(' - ')}.csv`,
      csv,
      'text/csv',
    );
  }

  return (
    <>
      <section className="panel card stack" aria-label={t('Standings')}>
        <div className="spread">
          <h2>{t('Standings')}</h2>
          {club.seasons.length > 0 && (
            <select
              className="seasons"
              aria-label={t('Season')}
              value={season?.id ?? ''}
              onChange={({ target }) => setChosen(target.value)}
            >
              <option value="">{t('All time')}</option>
              {club.seasons.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          )}
        </div>
        <Problem error={error} onRetry={mutate} />
        {lines?.length === 0 && (
          <p className="vacant">
            {season ? t('No game has been finished in this season.') : t('No game has been finished.')}
          </p>
        )}
        {!!lines?.length && (
          <>
            <table className="ledger figures">
              <ColumnHeads words={[t('Member'), t('Games'), t('Wins'), t('Points')]} />
              <tbody>
                {lines.map((line) => (
                  <tr key={line.member.id}>
                    <th scope="row">
                      <bdi>{line.member.name}</bdi>{' '}
                      {line === own && <span className="badge">{t('You')}</span>}
                    </th>
                    <td>{line.games}</td>
                    <td>{line.wins}</td>
                    <td>{figure(line.points)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
            <div className="actions" role="group" aria-label={t('Download as CSV')}>
              {TABLES.map(({ table, label }) => (
                <button
                  key={table}
                  className="button"
                  aria-busy={busy}
                  onClick={() => run(() => save(table))}
                >
                  {t(label)}
                </button>
              ))}
            </div>
            <Problem error={problem} />
          </>
        )}
      </section>
      {!!lines?.length && (
        <ClubHistory
          key={season?.id}
          asked={asked}
          changes={changes}
          standings={lines}
          usual={(own ?? lines[0]!).member.id}
        />
      )}
      <PastGames asked={asked} changes={changes} club={club} />
    </>
  );
}
