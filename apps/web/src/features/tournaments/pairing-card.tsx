import { text } from '@rollbook/messages';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useMe } from '../../api/use-me.js';
import { figure, nameText, t } from '../../ui/words.js';
import type { Pairing } from './documents.js';
import { useSeat } from './use-seat.js';

const FORFEITS: Readonly<Partial<Record<string, string>>> = {
  TIMED_OUT: text('Won on time'),
  RESIGNED: text('Won by resignation'),
};

export function PairingCard({
  pairing,
  realDice,
  keepsScore,
}: {
  readonly pairing: Pairing;
  readonly realDice: boolean;
  readonly keepsScore: boolean;
}): ReactElement {
  const me = useMe();
  const { table, players, winner, scores, gameId, decided, endReason } = pairing;
  const forfeit = FORFEITS[endReason ?? ''];
  const how = realDice && endReason === 'RESIGNED' ? t('Won by forfeit') : forfeit && t(forfeit);
  const note = decided && winner === null ? t('No result') : how;
  const plays = !keepsScore && players.some(({ id }) => id === me?.id);
  const step = keepsScore ? t('In play: Keep score') : plays ? t('In play: Play') : t('In play: Watch');
  useSeat(plays && !realDice && !decided ? gameId : null);
  return (
    <li className="pairing card">
      {players.length > 1 && <h3>{t('Table {table}', { table })}</h3>}
      {players.map(({ id, name }, seat) => (
        <p key={id} className="spread">
          <bdi className={decided && seat !== winner ? 'muted' : undefined}>{nameText(name)}</bdi>
          <span>
            {seat === winner && players.length > 1 && (
              <span className="badge">{t('{badge, select, other {Won}}', { badge: true })}</span>
            )}{' '}
            {scores[seat] !== undefined && figure(scores[seat])}
          </span>
        </p>
      ))}
      {note && <p className="muted">{note}</p>}
      {gameId ? (
        <Link href={`/games/${gameId}${decided && !keepsScore ? '/replay' : ''}`}>
          {decided ? (keepsScore ? t('Score sheet') : t('Replay')) : step}
        </Link>
      ) : (
        <small className="muted">
          {players.length === 1 ? t('Bye') : decided ? t('By withdrawal') : t('Starting…')}
        </small>
      )}
    </li>
  );
}
