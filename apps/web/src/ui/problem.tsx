import type { ReactElement } from 'react';
import { messageOf } from '../api/client.js';
import { t } from './words.js';

interface Props {
  readonly error: unknown;
  readonly onRetry?: () => unknown;
}

/** Says what went wrong, if anything did. */
export function Problem({ error, onRetry }: Props): ReactElement | null {
  if (!error) return null;
  return (
    <p className="mishap card problem" role="alert">
      {messageOf(error)}
      {onRetry && (
        <button type="button" className="button" onClick={() => void onRetry()}>
          {t('Try again')}
        </button>
      )}
    </p>
  );
}
