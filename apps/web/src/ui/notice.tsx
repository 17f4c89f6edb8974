import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { Die } from './dice/die.js';
import { useTitle } from './use-title.js';
import { t } from './words.js';

interface Props {
  readonly title: string;
  readonly children: ReactNode;
  readonly onRetry?: () => void;
}

/** A whole page that says why there is nothing to show. */
export function Notice({ title, children, onRetry }: Props): ReactElement {
  useTitle(title);
  return (
    <section className="notice" role="alert">
      <div className="dice" aria-hidden>
        {['2', '3', '6'].map((face, id) => (
          <Die key={id} game="farkle" die={{ id, face }} />
        ))}
      </div>
      <h1>{title}</h1>
      <p>{children}</p>
      <div className="actions">
        {onRetry && (
          <button className="button primary" onClick={onRetry}>
            {t('Try again')}
          </button>
        )}
        <Link href="/" className="button">
          {t('Menu')}
        </Link>
      </div>
    </section>
  );
}
