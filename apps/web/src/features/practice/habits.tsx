import type { ReactElement } from 'react';
import { t } from '../../ui/words.js';
import { gapOf } from '../advice/index.js';
import type { Studies } from './lessons.js';

const LISTED = 5;

export function Habits({ habits, games }: Pick<Studies, 'habits' | 'games'>): ReactElement | null {
  if (habits.length === 0) return null;
  const count = games.CHANCE + games.TURNS;
  return (
    <section className="panel card stack" aria-labelledby="habits">
      <h2 id="habits">
        {t('Your costliest habits, in {count, plural, one {one game} other {your last # games}}', { count })}
      </h2>
      <table className="ledger" aria-labelledby="habits">
        <thead className="muted">
          <tr>
            <th>{t('Habit')}</th>
            <th>{t('Times')}</th>
            <th>{t('Cost a game')}</th>
          </tr>
        </thead>
        <tbody>
          {habits.slice(0, LISTED).map(({ name, times, cost, measure }) => (
            <tr key={t(name)}>
              <th scope="row">{t(name)}</th>
              <td>{times}</td>
              <td>{gapOf(cost / games[measure], measure)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {games.CHANCE > 0 && (
        <small className="muted">{t('A percentage is taken off your chance of winning.')}</small>
      )}
    </section>
  );
}
