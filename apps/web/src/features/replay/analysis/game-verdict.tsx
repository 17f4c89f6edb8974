import { describeSeat } from '@rollbook/strategy';
import type { ReactElement } from 'react';
import { t } from '../../../ui/words.js';
import type { Reading } from './reading.js';

interface Props {
  readonly reading: Reading;
  readonly labels: readonly string[];
  readonly goTo: (version: number) => void;
}

/** Lies on the felt before the first throw: the reader's luck and cost, and the way to the worst move. */
export function GameVerdict({ reading: { analysis, seats, costliest }, labels, goTo }: Props): ReactElement {
  const seat = costliest?.seat ?? seats[0]!;
  return (
    <div className="game-verdict">
      <p>{t(describeSeat(analysis, seat, labels[seat]!))}</p>
      {costliest && (
        <button className="button" onClick={() => goTo(costliest.version)}>
          {t('Worst move')}
        </button>
      )}
    </div>
  );
}
