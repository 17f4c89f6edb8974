import type { ReactElement } from 'react';
import { t } from '../../ui/words.js';

interface Props {
  readonly coach: boolean;
  readonly onChange: (coach: boolean) => void;
}

export function CoachField({ coach, onChange }: Props): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" checked={coach} onChange={() => onChange(!coach)} />
      {t('Coach')}
      <small className="muted">{t('Hints, and a warning before a blunder. The game is on no board.')}</small>
    </label>
  );
}
