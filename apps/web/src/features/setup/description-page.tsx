import { msg } from '@rollbook/messages';
import { diceGameOf } from '@rollbook/rules';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { newGameOf, rulesOf, useChoices } from './choices.js';
import { Description } from './description.js';
import { GamePicker } from './game-picker.js';
import { StartBar } from './start-bar.js';
import { useStart } from './use-start.js';

export function DescriptionPage(): ReactElement {
  const chooser = useChoices();
  const { choices } = chooser;
  const { rules } = rulesOf(choices);
  const { start, busy, problem } = useStart();
  return (
    <Page title={t('How to play {game}', { game: msg(diceGameOf(rules).name) })}>
      <GamePicker {...chooser} />
      <div className="columns">
        <section className="panel card stack prose" aria-label={t('Description')}>
          <Description rules={rules} seats={choices.opponents.length + 1} />
        </section>
        <section className="panel card stack" aria-labelledby="scoring">
          <h2 id="scoring">{t('Scoring')}</h2>
          <table className="ledger" aria-labelledby="scoring">
            <tbody>
              {diceGameOf(rules)
                .scoringTable(rules)
                .map(({ combination, worth }) => (
                  <tr key={t(combination)}>
                    <th scope="row">{t(combination)}</th>
                    <td>{t(worth)}</td>
                  </tr>
                ))}
            </tbody>
          </table>
          <Link href="/card">{t('When to bank: a card to print')}</Link>
        </section>
      </div>
      <Problem error={problem} />
      <StartBar choices={choices} busy={busy} onStart={() => start(newGameOf(choices))} />
    </Page>
  );
}
