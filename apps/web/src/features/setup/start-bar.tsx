import { resolveRules } from '@rollbook/rules';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '../../ui/words.js';
import type { Choices } from './choices.js';
import { summaryOf } from './summary.js';

interface Props {
  readonly choices: Choices;
  readonly busy: boolean;
  /** Without it, the button submits the form around it. */
  readonly onStart?: () => void;
}

export function StartBar({ choices, busy, onStart }: Props): ReactElement {
  const playable = 'rules' in resolveRules(choices.preset, choices.houseRules);
  return (
    <div className="felt spread start-bar" data-game={choices.game}>
      <p>
        {playable ? summaryOf(choices) : t('These rules cannot be played. Change the one that is marked.')}
      </p>
      <div className="actions">
        <Link href="/" className="button">
          {t('Menu')}
        </Link>
        <button className="button primary" aria-disabled={busy} onClick={onStart}>
          {t('Start Game')}
        </button>
      </div>
    </div>
  );
}
