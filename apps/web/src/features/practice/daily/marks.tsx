import type { ReactElement } from 'react';
import './daily.css';
import { POSITIONS, rightIn, streakOf, type Day } from './results.js';

export function Marks({ day }: { readonly day: Day }): ReactElement {
  return (
    <span
      className="daily-marks"
      role="img"
      aria-label={`${rightIn(day)} right of ${day.tries.length} tried`}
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
    <span className="badge">{days === 1 ? '1 day in a row' : `${days} days in a row`}</span>
  );
}
