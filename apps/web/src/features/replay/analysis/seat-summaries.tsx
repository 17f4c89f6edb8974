import { GRADES, describeSeat, type Grade } from '@rollbook/strategy';
import type { ReactElement } from 'react';
import { seatColour } from '../../../ui/seat-colour.js';
import { t } from '../../../ui/words.js';
import { Estimate } from '../../advice/index.js';
import { GradeMark } from './grade-mark.js';
import type { Reading } from './reading.js';

const COUNTS: Readonly<Record<Grade, (count: number) => string>> = {
  INACCURACY: (count) => t('{count, plural, one {# inaccuracy} other {# inaccuracies}}', { count }),
  MISTAKE: (count) => t('{count, plural, one {# mistake} other {# mistakes}}', { count }),
  BLUNDER: (count) => t('{count, plural, one {# blunder} other {# blunders}}', { count }),
};

interface Props {
  readonly reading: Reading;
  readonly labels: readonly string[];
  readonly version: number;
  readonly jumpTo: (version: number) => void;
}

/** Each seat's luck and cost. A count of one grade goes to the next of them, and round again. */
export function SeatSummaries({
  reading: { analysis, slips },
  labels,
  version,
  jumpTo,
}: Props): ReactElement {
  function count(seat: number, grade: Grade): ReactElement | undefined {
    const own = slips.filter((slip) => slip.seat === seat && slip.grade === grade);
    const next = own.find((slip) => slip.version > version) ?? own[0];
    return (
      next && (
        <button key={grade} onClick={() => jumpTo(next.version)}>
          <GradeMark grade={grade} silent />
          {COUNTS[grade](own.length)}
        </button>
      )
    );
  }

  return (
    <section className="seat-summaries card" aria-labelledby="luck-and-skill">
      <header>
        <h2 id="luck-and-skill">{t('Luck and skill')}</h2>
        <Estimate exact={analysis.exact} />
      </header>
      <ul>
        {labels.map((label, seat) => (
          <li key={seat}>
            <h3>
              <i className="swatch" style={{ color: `var(${seatColour(seat)})` }} />
              <bdi>{label}</bdi>
            </h3>
            <p>{t(describeSeat(analysis, seat, label))}</p>
            <div>
              {GRADES.map((grade) => count(seat, grade))}
              {!slips.some((slip) => slip.seat === seat) && <span className="muted">{t('No mistakes')}</span>}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
