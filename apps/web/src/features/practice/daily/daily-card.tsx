import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../../api/use-read.js';
import { t } from '../../../ui/words.js';
import { Marks, Streak } from './marks.js';
import { dayOf, isDone, today } from './results.js';

/** The way in to the daily five and to Practice. */
export function DailyCard(): ReactElement {
  // So that it is drawn again when the app comes back to the front, perhaps on another day.
  void useRead('today', () => Promise.resolve(today())).data;
  const day = dayOf(today());
  return (
    <section className="daily-card panel card spread" aria-labelledby="daily">
      <div>
        <h2 id="daily">
          {t('The daily five')} <Streak day={day} />
        </h2>
        <p className="muted">
          {isDone(day)
            ? t('Done for today. There are five more tomorrow.')
            : t('Five positions where the obvious move is wrong.')}
        </p>
      </div>
      <Marks day={day} />
      <div className="actions">
        <Link href="/daily" className={isDone(day) ? 'button' : 'button primary'}>
          {isDone(day) ? t('Share your result') : day.tries.length > 0 ? t('Go on') : t('Play today’s five')}
        </Link>
        <Link href="/practice" className="button">
          {t('Practice')}
        </Link>
      </div>
    </section>
  );
}
