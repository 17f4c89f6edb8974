import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useMe } from '../../api/use-me.js';
import { figure } from '../../ui/words.js';
import type { Pairing } from './documents.js';
import { useSeat } from './use-seat.js';

const FORFEITS: Readonly<Partial<Record<string, string>>> = {
  TIMED_OUT: 'Won on time',
  RESIGNED: 'Won by resignation',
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
  const how = realDice && endReason === 'RESIGNED' ? 'Won by forfeit' : FORFEITS[endReason ?? ''];
  const note = decided && winner === null ? 'No result' : how;
  const step = keepsScore ? 'Keep score' : players.some(({ id }) => id === me?.id) ? 'Play' : 'Watch';
  useSeat(step === 'Play' && !realDice && !decided ? gameId : null);
  return (
    <li className="pairing card">
      {players.length > 1 && <h3>Table {table}</h3>}
      {players.map(({ id, name }, seat) => (
        <p key={id} className="spread">
          <bdi className={decided && seat !== winner ? 'muted' : undefined}>{name}</bdi>
          <span>
            {seat === winner && players.length > 1 && <span className="badge">Won</span>}{' '}
            {scores[seat] !== undefined && figure(scores[seat])}
          </span>
        </p>
      ))}
      {note && <p className="muted">{note}</p>}
      {gameId ? (
        <Link href={`/games/${gameId}${decided && !keepsScore ? '/replay' : ''}`}>
          {decided ? (keepsScore ? 'Score sheet' : 'Replay') : `In play: ${step}`}
        </Link>
      ) : (
        <small className="muted">
          {players.length === 1 ? 'Bye' : decided ? 'By withdrawal' : 'Starting…'}
        </small>
      )}
    </li>
  );
}
