import {
  describeMove,
  roundCost,
  type AnalysedStep,
  type GradedDecision,
  type Measure,
} from '@rollbook/strategy';
import type { ReactElement } from 'react';
import { t } from '../../../ui/words.js';
import { Alternatives, gapOf, isNegligible } from '../../advice/index.js';
import './grades.css';
import { GRADE_NAMES, GradeMark } from './grade-mark.js';
import type { Reading } from './reading.js';

interface JudgedProps {
  readonly decision: GradedDecision;
  readonly measure: Measure;
  readonly playedAs?: string;
}

function Judgement({ decision: { cost, grade }, measure }: JudgedProps): ReactElement {
  const best = cost === 0;
  return (
    <p className="judgement" data-grade={grade ?? 'GOOD'}>
      {grade && <GradeMark grade={grade} silent />}
      <strong>{grade ? t(GRADE_NAMES[grade]) : best ? t('Best move') : t('Good move')}.</strong>
      {!best && ` ${t('It cost {gap}.', { gap: gapOf(roundCost(cost, measure), measure) })}`}
    </p>
  );
}

export function Judged({ decision, measure, playedAs }: JudgedProps): ReactElement {
  const moves = decision.alternatives.map((move) => ({ text: t(describeMove(move)), value: move.value }));
  return (
    <>
      <Judgement decision={decision} measure={measure} />
      <p className="why">
        {decision.cost > 0 && <strong>{t('Better:')} </strong>}
        {t(decision.why)}
      </p>
      <Alternatives moves={moves} measure={measure} played={decision.played} playedAs={playedAs} />
    </>
  );
}

function Luck({ luck, measure }: { readonly luck: number; readonly measure: Measure }): ReactElement {
  if (isNegligible(luck, measure)) return <p className="luck">{t('An average throw.')}</p>;
  const values = { lucky: luck > 0, gap: gapOf(luck, measure) };
  return (
    <p className="luck" data-lucky={luck > 0}>
      <strong>{luck > 0 ? t('Lucky throw.') : t('Unlucky throw.')}</strong>{' '}
      {measure === 'TURNS'
        ? t('It {lucky, select, true {saved} other {cost}} {gap}.', values)
        : t('It {lucky, select, true {added} other {took off}} {gap}.', values)}
    </p>
  );
}

interface Props {
  readonly step: AnalysedStep | undefined;
  readonly measure: Measure;
}

/** The choice that was made at a step, and the luck of its throw. */
export function StepVerdict({ step, measure }: Props): ReactElement {
  if (!step || step.seat === null)
    return <p className="muted">{t('No choice and no throw at this step.')}</p>;
  const { decision, luck, cost } = step;
  return (
    <>
      {decision ? (
        <Judged decision={decision} measure={measure} />
      ) : cost > 0 ? (
        <p>{t('Leaving the game gave up {gap}.', { gap: gapOf(cost, measure) })}</p>
      ) : (
        <p className="muted">{t('There was no other move.')}</p>
      )}
      {luck !== null && <Luck luck={luck} measure={measure} />}
    </>
  );
}

/** The grade and the better move. A screen reader hears it from the analysis. */
export function StepGrade({
  reading,
  version,
}: {
  readonly reading: Reading | null;
  readonly version: number;
}): ReactElement {
  const decision = reading?.steps.get(version)?.decision;
  return (
    <div className="step-grade" aria-hidden>
      {decision && <Judgement decision={decision} measure={reading.analysis.measure} />}
      {decision?.grade && <p>{t('Better: {move}', { move: describeMove(decision.alternatives[0]!) })}</p>}
    </div>
  );
}
