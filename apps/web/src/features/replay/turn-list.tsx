import type { Rules } from '@rollbook/rules';
import type { Grade } from '@rollbook/strategy';
import { memo, useEffect, useRef, type ReactElement } from 'react';
import { seatColour } from '../../ui/seat-colour.js';
import { t } from '../../ui/words.js';
import { Estimate } from '../advice/index.js';
import { GradeMark } from './analysis/grade-mark.js';
import type { Reading } from './analysis/reading.js';
import './turn-list.css';
import type { TurnSummary } from './turns.js';

interface Shared {
  readonly labels: readonly string[];
  readonly game: Rules['game'];
  readonly goTo: (version: number) => void;
}

interface RowProps extends Shared {
  readonly turn: TurnSummary;
  readonly grade: Grade | undefined;
  readonly current: boolean;
  readonly tabStop: boolean;
}

const Row = memo(function Row({ turn, grade, current, tabStop, labels, game, goTo }: RowProps): ReactElement {
  const { number, seat, version, outcome, total, stated, corrected, changed } = turn;
  return (
    <li>
      <button aria-current={current || undefined} tabIndex={tabStop ? 0 : -1} onClick={() => goTo(version)}>
        <span className="muted">{number}</span>
        <i className="swatch" style={{ color: `var(${seatColour(seat)})` }} />
        <bdi>{labels[seat]}</bdi>
        {grade && <GradeMark grade={grade} />}
        {(stated || changed) && <small className="muted">{changed ? t('corrected') : t('stated')}</small>}
        {corrected && <small className="muted">{t('undo')}</small>}
        {typeof outcome === 'number' ? (
          <strong>+{outcome}</strong>
        ) : outcome === 'WIN' ? (
          <strong>{t('instant win')}</strong>
        ) : (
          outcome && (
            <span className="problem">
              {t('{end, select, farkle {farkle} wimpout {wimpout} other {out}}', {
                end: outcome === 'BUST' ? game : outcome,
              })}
            </span>
          )
        )}
        <span className="muted total">{total}</span>
      </button>
    </li>
  );
});

interface Props extends Shared {
  readonly turns: readonly TurnSummary[];
  /** An index into `turns`; -1 before the first. */
  readonly current: number;
  readonly reading: Reading | null;
}

/** The whole list is one tab stop: the up and down keys move through it. */
export const TurnList = memo(function TurnList({ turns, current, reading, ...shared }: Props): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  const tabStop = Math.max(current, 0);
  useEffect(() => {
    const rows = list.current!;
    const row = rows.children[tabStop];
    if (!(row instanceof HTMLElement)) return;
    if (rows.contains(document.activeElement)) row.querySelector('button')!.focus({ preventScroll: true });
    // scrollIntoView would move the whole page on a phone.
    const top = row.offsetTop - rows.scrollTop;
    if (top < 0 || top + row.offsetHeight > rows.clientHeight)
      rows.scrollTop = row.offsetTop - rows.clientHeight / 2;
  }, [tabStop]);

  return (
    <section className="turns card" aria-labelledby="turns">
      <header>
        <h2 id="turns">{t('Turns')}</h2>
        {reading && <Estimate exact={reading.analysis.exact} />}
      </header>
      {turns.length === 0 && <p className="muted">{t('No turn was played.')}</p>}
      <ol ref={list}>
        {turns.map((turn, index) => (
          <Row
            key={turn.version}
            turn={turn}
            grade={reading?.worst.get(index)}
            current={index === current}
            tabStop={index === tabStop}
            {...shared}
          />
        ))}
      </ol>
    </section>
  );
});
