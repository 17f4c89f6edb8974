import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { client, messageOf, spectator } from '../../api/client.js';
import { PLAYER } from '../../api/players.js';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { useReread } from '../../api/use-reread.js';
import { Notice } from '../../ui/notice.js';
import { Page } from '../../ui/page.js';
import { figure, nameText, t } from '../../ui/words.js';
import { sitsAt, useLobbyNews } from '../lobby/index.js';
import { GAME_KINDS } from '../setup/index.js';
import { History } from './history.js';
import './players.css';
import { RatingPanel } from './rating-panel.js';

export function PlayerPage({ id }: { readonly id: string }): ReactElement {
  const me = useMe();
  // Only the player is told of their unlisted games.
  const own = me?.id === id;
  const { data, error, mutate } = useRead(['player', id, own], () =>
    (own ? client : spectator).request(PLAYER, { id }),
  );
  const news = useLobbyNews((game) => sitsAt(id, game));
  const [corrections, setCorrections] = useState(0);
  useReread(news + corrections, { error, mutate });
  if (!data && error)
    return (
      <Notice title={t('This player could not be loaded')} onRetry={() => void mutate()}>
        {messageOf(error)}
      </Notice>
    );
  if (!data) return <p className="vacant">{t('Loading…')}</p>;
  if (!data.player) return <Notice title={t('No such player')}>{t('Check the address.')}</Notice>;

  const { games, wins, turns, busts, bestTurn } = data.player.stats;
  const figures = [
    [t('Games'), figure(games)],
    [t('Wins'), figure(wins)],
    [t('Turns'), figure(turns)],
    [t('Turns bust'), turns > 0 ? figure(busts / turns, { style: 'percent' }) : '–'],
    [t('Best turn'), figure(bestTurn)],
  ];
  return (
    <Page
      title={nameText(data.player.name)}
      lead={
        own ? (
          <Link href="/me">{t('Change your name, or play on another device')}</Link>
        ) : (
          data.player.program && t('A program')
        )
      }
    >
      <div className="actions">
        <Link href={own ? '/practice' : `/host?challenge=${id}`} className="button primary">
          {own ? t('Practise your mistakes') : t('{verb, select, other {Challenge}}', { verb: true })}
        </Link>
      </div>
      <dl className="player-figures felt">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className="player-ratings">
        {GAME_KINDS.map((game) => (
          <RatingPanel key={game} id={id} game={game} changes={news + corrections} />
        ))}
      </div>
      <History key={id} id={id} changes={news} onNews={setCorrections} />
    </Page>
  );
}
