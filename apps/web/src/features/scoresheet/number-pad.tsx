import type { ReactElement } from 'react';
import { useTapGuard } from '../../ui/use-tap-guard.js';
import { t } from '../../ui/words.js';

interface Props {
  /** The word on the key that enters the number. */
  readonly action: string;
  readonly canUndo: boolean;
  /** A button does what its key does. */
  readonly press: (key: string) => void;
}

/** The quickest taps on the digits all count. A double tap on Bust or Undo counts once. */
export function NumberPad({ action, canUndo, press }: Props): ReactElement {
  const { resting, once } = useTapGuard();
  const digits = (...keys: string[]): ReactElement[] =>
    keys.map((key) => (
      <button key={key} onClick={() => press(key)}>
        {key}
      </button>
    ));
  return (
    <div className="number-pad" role="group" aria-label={t('Keypad')}>
      {digits('1', '2', '3')}
      <button
        aria-disabled={!canUndo || resting === 'z'}
        aria-keyshortcuts="z"
        onClick={() => once('z', () => press('z'))}
      >
        {t('Undo')}
      </button>
      {digits('4', '5', '6')}
      <button
        className="bust"
        aria-disabled={resting === 'x'}
        aria-keyshortcuts="x"
        onClick={() => once('x', () => press('x'))}
      >
        {t('Bust')}
      </button>
      {digits('7', '8', '9')}
      <button className="enter" aria-keyshortcuts="Enter" onClick={() => press('enter')}>
        {action}
      </button>
      <button aria-label={t('Erase')} aria-keyshortcuts="Backspace" onClick={() => press('backspace')}>
        ⌫
      </button>
      {digits('0', '00')}
    </div>
  );
}
