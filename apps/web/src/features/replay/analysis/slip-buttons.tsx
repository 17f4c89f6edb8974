import { useLayoutEffect, type ReactElement } from 'react';
import { t } from '../../../ui/words.js';
import { isTaken } from '../controls.js';
import type { Slip } from './reading.js';

interface Props {
  readonly slips: readonly Slip[];
  readonly costliest: Slip | undefined;
  readonly version: number;
  readonly goTo: (version: number) => void;
}

/** Jumps between the graded choices, by button or by M and Shift+M. */
export function SlipButtons({ slips, costliest, version, goTo }: Props): ReactElement {
  const previous = slips.findLast((slip) => slip.version < version);
  const next = slips.find((slip) => slip.version > version);
  const jump = (slip: Slip | undefined): void => slip && goTo(slip.version);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key.toLowerCase() === 'm' && !isTaken(event)) jump(event.shiftKey ? previous : next);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const button = (label: string, key: string, slip: Slip | undefined): ReactElement => (
    <button
      className="button"
      title={`${label} (${key})`}
      aria-keyshortcuts={key}
      aria-disabled={!slip}
      onClick={() => jump(slip)}
    >
      {label}
    </button>
  );
  return (
    <div className="slip-buttons" onMouseDown={(event) => event.preventDefault()}>
      {button(t('Previous mistake'), 'Shift+M', previous)}
      <button className="button" aria-disabled={!costliest} onClick={() => jump(costliest)}>
        {t('Worst move')}
      </button>
      {button(t('Next mistake'), 'M', next)}
    </div>
  );
}
