import type { Finding } from '@rollbook/record';
import { ruleOf } from '@rollbook/rules';
import { memo, type ReactElement } from 'react';
import './audit-panel.css';
import { t } from '../../ui/words.js';
import type { Review } from './review.js';
import { isVouchedFor, namesNote, statementsOn } from './verdicts.js';

/** A finding's message gives any other value. `rollbook verify` shows the raw events. */
const isHash = (value: unknown): value is string => typeof value === 'string' && /^[0-9a-f]{64}$/.test(value);

function Found({ finding }: { readonly finding: Finding }): ReactElement {
  const { version, rule, message, recorded, expected } = finding;
  return (
    <>
      <strong>
        {version > 0 ? t('Event {version}', { version }) : t('Whole record')}
        {rule && ` · ${t(ruleOf(rule).name)}`}
      </strong>
      <span lang="en">{message}</span>
      {isHash(recorded) && <code>{t('Recorded: {hash}', { hash: recorded })}</code>}
      {isHash(expected) && <code>{t('Expected: {hash}', { hash: expected })}</code>}
    </>
  );
}

interface Props {
  readonly review: Review;
  /** The server's public keys; null if it did not give them. */
  readonly keys: readonly string[] | null;
  /** Left out when there is no step to show. */
  readonly jumpTo?: (version: number) => void;
}

export const AuditPanel = memo(function AuditPanel({ review, keys, jumpTo }: Props): ReactElement {
  const { findings } = review.audit;
  return (
    <section className="audit card" id="audit" aria-labelledby="audit-heading" tabIndex={-1}>
      <h2 id="audit-heading">{t('Audit')}</h2>
      <dl>
        {statementsOn(review, keys).map(({ subject, verdict, tone, text }) => (
          <div key={subject}>
            <dt>{subject}</dt>
            <dd className="verdict" data-tone={tone}>
              {verdict}
            </dd>
            <dd className="muted">{text}</dd>
          </div>
        ))}
      </dl>
      <p>
        <strong>{t('Names are not vouched for.')}</strong> {namesNote(review)}
      </p>
      {findings.length > 0 && (
        <ol aria-label={t('Findings')}>
          {findings.map((finding, index) => (
            <li key={index}>
              {jumpTo ? (
                <button className="finding" onClick={() => jumpTo(finding.version)}>
                  <Found finding={finding} />
                </button>
              ) : (
                <p className="finding">
                  <Found finding={finding} />
                </p>
              )}
            </li>
          ))}
        </ol>
      )}
      <p className="muted">
        {t('Worked out in this browser, from the record.')}{' '}
        {review.fileName !== null &&
          !isVouchedFor(review, keys) &&
          `${t('Anyone can invent a sound record, and nothing ties all of this one to a real game.')} `}
        {t('Refused moves are outside the chain, so nothing vouches for them.')}
      </p>
    </section>
  );
});
