import { takesPart, type Foreseen, type SheetEntries } from '@rollbook/client';
import type { ReactElement } from 'react';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';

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
        error={stalled && t('Your entries are kept, but not saved yet. {reason}', { reason: stalled })}
        onRetry={() => entries.retry()}
      />
      {dropped.length > 0 && (
        <div className="mishap card" role="alert">
          <p className="problem">
            {now.game.phase === 'FINISHED'
              ? t(
                  'The game had ended or was called off, so these entries were not made. Note any that you need, and press Dismiss to go on.',
                )
              : takesPart(now)
                ? t(
                    'The game or its scorer had changed, so these entries were not made. Enter again any that the sheet lacks.',
                  )
                : t(
                    'You no longer keep this score, so these entries were not made. Pass them to whoever does.',
                  )}
          </p>
          <ul>
            {dropped.map((entry, index) => (
              <li key={index}>{t(entry)}</li>
            ))}
          </ul>
          <button className="button" onClick={() => entries.dismiss()}>
            {t('Dismiss')}
          </button>
        </div>
      )}
    </>
  );
}
