import { diceSourceOf } from '@rollbook/game';
import type { Frame } from '@rollbook/record';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { sentenceOf } from '../../ui/table/sentence.js';
import { rich, t } from '../../ui/words.js';
import { RulesAtHand } from '../setup/index.js';
import { lessonOf } from './hints.js';
import type { Moves } from './use-moves.js';

const RECENT = 6;

const kbd = (key: ReactNode): ReactElement => <kbd>{key}</kbd>;

interface Props {
  readonly id: string;
  readonly shown: readonly Frame[];
  readonly labels: readonly string[];
  readonly moves: Moves;
  readonly seated: boolean;
  /** A button does what its key does. */
  readonly press: (key: string) => void;
  readonly onSheet: (() => void) | null;
}

/** What lies beside the table: the rarer actions, the latest moves and the rules. */
export function Sideboard({
  labels,
  id,
  shown,
  moves: { undo, resign, resting },
  seated,
  press,
  onSheet,
}: Props): ReactElement {
  const { game } = shown.at(-1)!;
  const realDice = diceSourceOf(game.setup) === 'TABLE';
  const piggybacks = 'piggyback' in game.setup.rules && game.setup.rules.piggyback;
  const over = game.phase === 'FINISHED';
  return (
    <aside className="play-side">
      {!over && (
        <div className="actions">
          {seated && realDice && (
            <button
              className="button"
              aria-disabled={!undo}
              data-repeats
              aria-keyshortcuts="z"
              title={undo ? undefined : t('There is no move of yours to undo.')}
              onClick={() => press('z')}
            >
              {t('Undo')}
            </button>
          )}
          {resign && (
            <button className="button" aria-disabled={resting} data-open onClick={resign}>
              {t('Resign')}
            </button>
          )}
          <Link href={`/games/${id}/replay`} className="button">
            {t('Replay')}
          </Link>
        </div>
      )}
      {onSheet && (
        <button className="button" onClick={onSheet}>
          {t('Score sheet')}
        </button>
      )}
      <details className="card" open>
        <summary>{t('Latest moves')}</summary>
        <ol className="play-log" tabIndex={0} aria-label={t('Latest moves')}>
          {shown
            .slice(-RECENT)
            .reverse()
            .map((frame) => (
              <li key={frame.event.version} data-notable={lessonOf(frame) ? true : undefined}>
                {sentenceOf(frame, labels)}
              </li>
            ))}
        </ol>
      </details>
      <RulesAtHand setup={game.setup} />
      {seated && !over && (
        <p className="play-keys muted">
          {rich(
            '<kbd>R</kbd> roll, <kbd>B</kbd> bank, <kbd>A</kbd> most points,{piggybacks, select, true { <kbd>P</kbd> piggyback,} other {}} <kbd>Esc</kbd> skip ahead.',
            { kbd, piggybacks },
          )}{' '}
          {realDice
            ? rich('Type a face to enter it. <kbd>Backspace</kbd> erase, <kbd>Z</kbd> undo.', { kbd })
            : t('Type a face to pick it.')}
        </p>
      )}
    </aside>
  );
}
