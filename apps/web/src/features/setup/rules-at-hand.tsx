import type { Setup } from '@rollbook/game';
import { diceGameOf } from '@rollbook/rules';
import type { ReactElement } from 'react';
import { t } from '../../ui/words.js';
import { Description } from './description.js';

/** The scoring table and the description of the rules in force. */
export function RulesAtHand({ setup }: { readonly setup: Setup }): ReactElement {
  const { rules, seats } = setup;
  return (
    <>
      <details className="card" open>
        <summary>{t('Scoring')}</summary>
        <dl className="play-scoring">
          {diceGameOf(rules)
            .scoringTable(rules)
            .map(({ combination, worth }) => (
              <div key={t(combination)}>
                <dt>{t(combination)}</dt>
                <dd>{t(worth)}</dd>
              </div>
            ))}
        </dl>
      </details>
      <details className="card">
        <summary>{t('How to play')}</summary>
        <Description rules={rules} seats={seats.length} />
      </details>
    </>
  );
}
