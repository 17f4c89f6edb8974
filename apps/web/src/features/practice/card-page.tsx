import {
  diceGameOf,
  linkQueryOf,
  nameOfRules,
  PRESETS,
  resolveRules,
  ruleSetIn,
  type ResolvedRules,
  type Rules,
} from '@rollbook/rules';
import type { BankRange, Card, CardRow } from '@rollbook/strategy';
import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useRead } from '../../api/use-read.js';
import { Notice } from '../../ui/notice.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { figure, t } from '../../ui/words.js';
import { Estimate } from '../advice/index.js';
import { rulesOf, useChoices } from '../setup/index.js';
import './practice.css';
import { askTutor } from '../tutor/index.js';

const handOf = ({ dice, sun }: CardRow): string =>
  t(
    '{dice, plural, one {# die} other {# dice}}{sun, select, true {, with the Sun} false {, no Sun} other {}}',
    { dice, sun: String(sun) },
  );

function cellOf(ranges: readonly BankRange[], { leastPoints }: CardRow): ReactNode {
  if (ranges.length === 0) return t('Roll');
  if (ranges[0]!.from <= leastPoints && ranges[0]!.to === null) return t('Bank');
  return ranges.map(({ from, to }) => (
    <div key={from}>
      {figure(from)}
      {to === null ? '+' : to > from && `–${figure(to)}`}
    </div>
  ));
}

function CardTables({ card, rules }: { readonly card: Card; readonly rules: Rules }): ReactElement {
  const hasStrikes = diceGameOf(rules).penalty(rules) !== null;
  return (
    <>
      <h2 id="for-points">{t('For the most points')}</h2>
      <table className="ledger" aria-labelledby="for-points">
        <thead className="muted">
          <tr>
            <th>{t('In hand')}</th>
            <th>
              {t('{game, select, wimpout {Chance of a wimpout} other {Chance of a farkle}}', {
                game: rules.game,
              })}
            </th>
            <th>{t('Bank with')}</th>
          </tr>
        </thead>
        <tbody>
          {card.rows.map((row) => (
            <tr key={handOf(row)}>
              <th scope="row">{handOf(row)}</th>
              <td>{figure(row.bustChance, { style: 'percent' })}</td>
              <td>{cellOf(row.forPoints, row)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h2>
        <span id="to-win">{t('To win, as the scores stand')}</span> <Estimate exact={card.exact} />
      </h2>
      <div className="wide" role="group" aria-labelledby="to-win" tabIndex={0}>
        <table className="ledger" aria-labelledby="to-win">
          <thead className="muted">
            <tr>
              <th>{t('In hand')}</th>
              {card.standings.map(({ name, own, rival }) => (
                <th key={name}>
                  {t(name)} <small>{t('you {own, number}, rival {rival, number}', { own, rival })}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {card.rows.map((row) => (
              <tr key={handOf(row)}>
                <th scope="row">{handOf(row)}</th>
                {row.toWin.map((ranges, column) => (
                  <td key={column}>{cellOf(ranges, row)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="muted">
        {t(
          'Bank when the turn’s points are in a range shown, and otherwise roll. “Bank” and “Roll” mean always. Exceptions worth under 0.5% are left out. The card is for a player who is on the board{hasStrikes, select, true {, has no strikes} other {}} and plays one rival. In a last turn, roll until you lead. A turn that is played for the most points makes {points, number} on average.',
          { hasStrikes, points: Math.round(card.bestTurn) },
        )}
      </p>
    </>
  );
}

/** The rules are in the address, as for `/setup`. Without any, they are the menu's. */
export function CardPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const { choices } = useChoices();
  const set = search.has('preset')
    ? ruleSetIn(search)
    : { ...choices, houseRules: rulesOf(choices).houseRules };
  const resolved = 'problem' in set ? null : (resolveRules(set.preset, set.houseRules) as ResolvedRules);
  const { data, error, mutate } = useRead(resolved && ['card', resolved.rules], () =>
    askTutor((tutor) => tutor.card(resolved!.rules)),
  );
  if ('problem' in set) return <Notice title={t('No card for these rules')}>{t(set.problem)}</Notice>;
  const { rules, houseRules } = resolved!;
  return (
    <Page
      title={t('When to bank')}
      lead={t('{rules}. The goal is {target, number}.', {
        rules: nameOfRules(set.preset, houseRules),
        target: rules.target,
      })}
    >
      <div className="card-tools field-row">
        <select
          aria-label={t('Rules')}
          value={houseRules ? '' : set.preset}
          onChange={({ target }) =>
            setSearch(linkQueryOf({ name: '', preset: target.value, houseRules: {} }))
          }
        >
          {houseRules && <option value="">{t('Your house rules')}</option>}
          {PRESETS.map(({ id, name }) => (
            <option key={id} value={id}>
              {t(name)}
            </option>
          ))}
        </select>
        <button className="button primary" onClick={() => print()}>
          {t('Print')}
        </button>
      </div>
      <Problem error={error} onRetry={mutate} />
      <section className="strategy-card panel card stack" aria-label={t('Strategy card')} aria-busy={!data}>
        {data ? <CardTables card={data} rules={rules} /> : <p className="muted">{t('Working it out…')}</p>}
      </section>
    </Page>
  );
}
