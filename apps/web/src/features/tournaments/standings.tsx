import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { nameText, t } from '../../ui/words.js';
import type { Tournament } from './documents.js';
import { meritText } from './merit.js';
import { once } from './once.js';

interface Props {
  readonly tournament: Tournament;
  /** These are given to an organiser. */
  readonly onRemove?: (player: { id: string; name: string }) => void;
  readonly onBringBack?: (memberId: string) => void;
}

/** The entrants and, once there are any, their results. */
export function Standings({ tournament, onRemove, onBringBack }: Props): ReactElement {
  const { standings, round, format, realDice, rankBy, tableSize } = tournament;
  const title = round === 0 ? t('Entrants: {count}', { count: standings.length }) : t('Standings');
  const tieBreaks = round > 0 && format !== 'KNOCKOUT';
  const likeChess = tableSize === 2 && rankBy === 'WINS' && format !== 'ROTATION';
  return (
    <section className="panel card stack" aria-label={title}>
      <h2>{title}</h2>
      <table className="ledger">
        <thead className="muted">
          <tr>
            <th>{t('Player')}</th>
            {tieBreaks && (
              <th>{likeChess ? t('Tie-break') : rankBy === 'POINTS' ? t('Wins') : t('Total')}</th>
            )}
            {round > 0 && <th>{rankBy === 'POINTS' ? t('Total') : t('Wins')}</th>}
          </tr>
        </thead>
        <tbody>
          {standings.map(({ rank, player, merit, tieBreak, withdrawn, gone }) => (
            <tr key={player.id}>
              <th scope="row" className="entrant">
                {round > 0 && <span className="rank">{rank}</span>}
                {realDice ? (
                  <bdi>{nameText(player.name)}</bdi>
                ) : (
                  <Link href={`/players/${player.id}`}>
                    <bdi>{nameText(player.name)}</bdi>
                  </Link>
                )}
                {player.program && <small className="muted">{t('program')}</small>}
                {withdrawn && <small className="muted">{t('withdrawn')}</small>}
                {onRemove && !withdrawn && (
                  <button
                    className="button"
                    aria-label={t('Withdraw {name}', { name: nameText(player.name) })}
                    onClick={once(() => onRemove(player))}
                  >
                    ×
                  </button>
                )}
                {onBringBack && withdrawn && !gone && (
                  <button
                    className="button"
                    aria-label={t('Bring back {name}', { name: nameText(player.name) })}
                    onClick={once(() => onBringBack(player.id))}
                  >
                    {t('Bring back')}
                  </button>
                )}
              </th>
              {tieBreaks && <td>{meritText(tieBreak)}</td>}
              {round > 0 && <td>{meritText(merit)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {tieBreaks && tableSize > 2 && (
        <small className="muted">
          {t('Wins and totals from a smaller table are scaled, to be fair to the full ones.')}
        </small>
      )}
    </section>
  );
}
