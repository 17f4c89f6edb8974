import { timeSpan } from '@rollbook/messages';
import type { ReactElement } from 'react';
import { t } from '../../ui/words.js';
import { MOVE_TIMES, type Choices, type Chooser } from './choices.js';

interface Props extends Pick<Chooser, 'change'> {
  readonly choices: Pick<Choices, 'moveSeconds'>;
}

export function ClockField({ choices, change }: Props): ReactElement {
  return (
    <div className="field">
      <label htmlFor="move-time">{t('Time for each move')}</label>
      <select
        id="move-time"
        aria-describedby="move-time-hint"
        value={choices.moveSeconds ?? ''}
        onChange={({ target }) => change({ moveSeconds: Number(target.value) || null })}
      >
        <option value="">{t('No clock')}</option>
        {MOVE_TIMES.map((seconds) => (
          <option key={seconds} value={seconds}>
            {t(timeSpan(seconds))}
          </option>
        ))}
      </select>
      <small id="move-time-hint" className="muted">
        {t('Whoever runs out of time is out of the game.')}
      </small>
    </div>
  );
}
