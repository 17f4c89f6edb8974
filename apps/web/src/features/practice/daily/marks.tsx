import type { ReactElement } from 'react';
import { t } from '../../../ui/words.js';
import './daily.css';
import { POSITIONS, rightIn, streakOf, type Day } from './results.js';

export function Marks({ day }: { readonly day: Day }): ReactElement {
  return (
    <span
      className="daily-marks"
      role="img"
      aria-label={t('{right} right of {tried} tried', { right: rightIn(day), tried: day.tries.length })}
    >
      {Array.from({ length: POSITIONS }, (_, index) => {
        const right = index < day.tries.length ? day.tries[index] === 0 : undefined;
        return (
          <span key={index} data-right={right}>
            {right === undefined ? index + 1 : right ? '✓' : '✕'}
          </span>
        );
      })}
    </span>
  );
}

export function Streak({ day }: { readonly day: Day }): ReactElement | null {
  const days = streakOf(day);
  return days === 0 ? null : (
    <span className="badge">{t('{days, plural, one {# day} other {# days}} in a row', { days })}</span>
  );
}
