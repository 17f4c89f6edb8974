import { takesPart, type Foreseen, type SheetEntries } from '@rollbook/client';
import type { ReactElement } from 'react';
import { Problem } from '../../ui/problem.js';

/** Entries that need their keeper: those that cannot be sent for now, and those that never will be. */
export function Unsent({
  entries,
  now,
}: {
  readonly entries: SheetEntries;
  readonly now: Foreseen;
}): ReactElement {
  const { dropped, stalled } = now;
  return (
    <>
      <Problem
        error={stalled && `Your entries are kept, but not saved yet. ${stalled}`}
        onRetry={() => entries.retry()}
      />
      {dropped.length > 0 && (
        <div className="mishap card" role="alert">
          <p className="problem">
            {now.game.phase === 'FINISHED'
              ? 'The game had ended or was called off, so these entries were not made. Note any that you need, and press Dismiss to go on.'
              : takesPart(now)
                ? 'The game had moved on, so these entries were not made. Enter again any that the sheet lacks.'
                : 'You no longer keep this score, so these entries were not made. Pass them to whoever does.'}
          </p>
          <ul>
            {dropped.map((text, index) => (
              <li key={index}>{text}</li>
            ))}
          </ul>
          <button className="button" onClick={() => entries.dismiss()}>
            Dismiss
          </button>
        </div>
      )}
    </>
  );
}
