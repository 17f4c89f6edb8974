import type { ReactElement } from 'react';
import { t } from '../../../ui/words.js';
import { Estimate } from '../../advice/index.js';
import type { Review } from '../review.js';
import './analysis.css';
import type { Reading } from './reading.js';
import { SlipButtons } from './slip-buttons.js';
import { StepVerdict } from './step-verdict.js';

interface Props {
  readonly review: Review;
  readonly reading: Reading | null;
  readonly labels: readonly string[];
  readonly version: number;
  readonly goTo: (version: number) => void;
}

/** The analysis of the step in view, or why there is none. */
export function AnalysisPanel({
  review: { analysisState, retry },
  reading,
  labels,
  version,
  goTo,
}: Props): ReactElement {
  const step = reading?.steps.get(version);
  const done = analysisState.state === 'PARTLY' ? analysisState.done : null;
  const pending = analysisState.state === 'WORKING' || (done !== null && !step);
  return (
    <section
      className="step-analysis card"
      aria-labelledby="analysis"
      data-empty={analysisState.state === 'READY' && step?.seat == null}
      aria-busy={analysisState.state === 'WORKING' || done !== null}
    >
      <header>
        <h2 id="analysis">{t('Analysis')}</h2>
        {reading && <Estimate exact={reading.analysis.exact} />}
        {done !== null && <progress aria-label={t('Analysed so far')} value={done} />}
        {step?.seat != null && <bdi className="muted">{labels[step.seat]}</bdi>}
      </header>
      <div tabIndex={0} role="group" aria-label={t('Analysis of this step')} aria-live="polite">
        {reading && !pending && <StepVerdict step={step} measure={reading.analysis.measure} />}
        {pending && <p className="muted">{t('Analysing the game…')}</p>}
        {analysisState.state === 'FAILED' && <p className="remark mild">{t(analysisState.problem)}</p>}
        {analysisState.state === 'FAILED' && analysisState.passing && (
          <button className="button" onClick={retry}>
            {t('Try again')}
          </button>
        )}
      </div>
      {reading && (
        <SlipButtons
          slips={reading.slips}
          costliest={analysisState.state === 'READY' ? reading.costliest : undefined}
          version={version}
          goTo={goTo}
        />
      )}
    </section>
  );
}
