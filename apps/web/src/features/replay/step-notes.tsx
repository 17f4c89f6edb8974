import type { Move } from '@rollbook/game';
import { msg, type Message } from '@rollbook/messages';
import type { Frame } from '@rollbook/record';
import { diceWithIds, facesOf, isRuleId, ruleOf } from '@rollbook/rules';
import type { ReactElement } from 'react';
import { rich, t } from '../../ui/words.js';
import { nearestStep, type Review } from './review.js';

function attempt(move: Move, { game }: Frame): Message {
  if (move.type === 'setAside' && game.phase === 'PLAYING') {
    const dice = diceWithIds(game.turn.lastThrow, move.dice);
    if (dice.length > 0 && dice.length === move.dice.length)
      return msg('keep {dice}', { dice: facesOf(dice) });
  }
  return msg('{move, select, setAside {keep dice} other {{move}}}', { move: move.type });
}

/** A file may cite a rule that does not exist. */
function Cited({ rule }: { readonly rule: string }): ReactElement {
  const known = isRuleId(rule) && ruleOf(rule);
  return (
    <p className="cited">
      <strong>{known ? t(known.name) : rule}.</strong> {known ? t(known.text) : t('There is no such rule.')}
    </p>
  );
}

interface Props {
  readonly review: Review;
  readonly frame: Frame;
  readonly labels: readonly string[];
  readonly undone: boolean;
}

/** Why a step went as it did: the audit's findings there, the moves refused there, and its ruling. */
export function StepNotes({ review: { audit, frames }, frame, labels, undone }: Props): ReactElement {
  const { ruling, event } = frame;
  const findings = audit.findings.filter(
    ({ version }) => nearestStep(version, frames.length) === event.version,
  );
  const refusals = audit.refusals.filter(({ version }) => version === event.version);
  return (
    <section
      className="step-notes card"
      aria-labelledby="ruling"
      data-empty={!ruling && !undone && findings.length + refusals.length === 0}
    >
      <h2 id="ruling">{t('Ruling')}</h2>
      <div tabIndex={0} role="group" aria-label={t('Notes on this step')}>
        {findings.map(({ message }, index) => (
          <p key={index} className="remark">
            <strong className="problem">{t('Audit:')}</strong> <span lang="en">{message}</span>
          </p>
        ))}
        {undone && <p className="remark mild">{t('This was taken back later.')}</p>}
        {ruling ? (
          <p className="arithmetic">{t(ruling.words)}</p>
        ) : (
          <p className="muted">{t('No rule decides this step.')}</p>
        )}
        {refusals.map(({ seat, move, message, rule }, index) => (
          <div key={index} className="remark">
            <p>
              <strong className="problem">{t('Refused:')}</strong>{' '}
              {rich('{name} tried to {attempt}.', {
                name: <bdi>{labels[seat] ?? t('Seat {seat}', { seat: seat + 1 })}</bdi>,
                attempt: attempt(move, frame),
              })}{' '}
              <span lang="en">{message}</span>
            </p>
            <Cited rule={rule} />
          </div>
        ))}
        {ruling?.rules.map((rule) => (
          <Cited key={rule} rule={rule} />
        ))}
      </div>
    </section>
  );
}
