import type { ReactElement } from 'react';
import { t } from '../../ui/words.js';
import type { Choices, Chooser } from './choices.js';

interface Props extends Pick<Chooser, 'change'> {
  readonly choices: Pick<Choices, 'rated'>;
}

export function RatedField({ choices: { rated }, change }: Props): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" checked={rated} onChange={() => change({ rated: !rated })} />
      {t('Rated')}
      <small className="muted">
        {t('Results change the players’ ratings. Leaving or running out of time loses.')}
      </small>
    </label>
  );
}
