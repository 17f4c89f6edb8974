import { graphql } from '@rollbook/client';
import { BOT_LEVELS } from '@rollbook/game';
import { msg } from '@rollbook/messages';
import type { ComponentProps, ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { client } from '../../api/client.js';
import { useRead } from '../../api/use-read.js';
import { COMPUTERS } from '../../ui/computers/computers.js';
import { nameText, t } from '../../ui/words.js';
import { GameList } from '../lobby/index.js';

const OPPONENTS = graphql(`
  query Opponents($id: ID!) {
    player(id: $id) {
      opponents {
        id
        name
      }
    }
  }
`);

/** When a day begins on this device, or a later one. Undefined for a date that is still being typed. */
function startOf(date: string, daysLater = 0): string | undefined {
  const day = new Date(`${date}T00:00`);
  day.setDate(day.getDate() + daysLater);
  return day.getFullYear() >= 1900 && day.getFullYear() < 9999 ? day.toISOString() : undefined;
}

type Props = { readonly id: string } & Pick<ComponentProps<typeof GameList>, 'changes' | 'onNews'>;

/** A player's games, by opponent and date. The filter is in the address, so Back from a replay keeps it. */
export function History({ id, ...list }: Props): ReactElement {
  const [search, setSearch] = useSearchParams();
  const [against = '', from = '', to = ''] = ['against', 'from', 'to'].map((name) => search.get(name) ?? '');
  const opponents =
    useRead(['opponents', id], () => client.request(OPPONENTS, { id })).data?.player?.opponents ?? [];
  const level = BOT_LEVELS.find((each) => each === against);
  const filter = {
    playerId: id,
    level,
    opponentId: (!level && against) || undefined,
    since: startOf(from),
    until: startOf(to, 1),
  };
  const change = (name: string, value: string): void => {
    const pairs = Object.entries({ against, from, to, [name]: value });
    setSearch(
      pairs.filter(([, each]) => each !== ''),
      { replace: true },
    );
  };
  const date = (name: string, label: string, value: string): ReactElement => (
    <label className="field">
      {label}
      <input type="date" defaultValue={value} onChange={({ target }) => change(name, target.value)} />
    </label>
  );
  const controls = (
    <div className="history-filter">
      <label className="field">
        {t('Against')}
        <select value={against} onChange={({ target }) => change('against', target.value)}>
          <option value="">{t('Anyone')}</option>
          {BOT_LEVELS.map((each) => (
            <option key={each} value={each}>
              {t('{name} (computer, {level})', {
                name: COMPUTERS[each].name,
                level: msg(COMPUTERS[each].level),
              })}
            </option>
          ))}
          {opponents.map((each) => (
            <option key={each.id} value={each.id}>
              {nameText(each.name)}
            </option>
          ))}
        </select>
      </label>
      {date('from', t('From'), from)}
      {date('to', t('To'), to)}
    </div>
  );
  return (
    <GameList title={t('History')} filter={filter} controls={controls} {...list}>
      {against + from + to === '' ? t('No games yet.') : t('No game fits.')}
    </GameList>
  );
}
