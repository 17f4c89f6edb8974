import { clockNote, noResult } from '@rollbook/client';
import { describeForfeit } from '@rollbook/game';
import { findPreset, nameOfRules } from '@rollbook/rules';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { dayText, figure, labelsOf, t, timeText } from '../../ui/words.js';
import { Emblem } from '../setup/index.js';
import type { Card } from './listings.js';
import './lobby.css';
import { useLaterTotals } from './use-later-totals.js';

function invitationOf({ stated, mySeats = [], keptByMe, position: { status, turn, seats } }: Card): string {
  if (status === 'FINISHED') return stated ? t('Result') : t('Replay');
  if (keptByMe) return t('Resume');
  if (mySeats.length > 0) return turn && mySeats.includes(turn.seat) ? t('Your turn') : t('Resume');
  return seats.some(({ name }) => name === null) ? t('Join') : t('Watch');
}

/** The seat that won a pairing's sheet because the other left it. */
function wonByForfeit({
  dice,
  tournamentId,
  endReason,
  reopenedAs,
  calledOff,
  position,
}: Card): number | null {
  const stands = reopenedAs === null && !calledOff;
  const forfeited = stands && dice === 'TABLE' && tournamentId !== null && endReason === 'RESIGNED';
  return forfeited ? position.seats.findIndex(({ out }) => !out) : null;
}

export function GameCard({ game, live }: { readonly game: Card; readonly live: boolean }): ReactElement {
  const { seats, status } = game.position;
  const totals = useLaterTotals(live ? game.id : null, game.position);
  const { result, endReason: reason, struckOut, reopenedAs, calledOff, seatsTakenOff } = game;
  const byForfeit = wonByForfeit(game);
  // With the server's dice, only practice has a winner and no result.
  const practice = game.dice !== 'TABLE' && game.position.winner !== null && result === null && !struckOut;
  const winner = practice ? game.position.winner : (byForfeit ?? result?.winner);
  const preset = findPreset(game.preset);
  const labels = labelsOf(seats.map((seat) => seat.name));
  const clock = clockNote(game.moveSeconds);
  const notes = [
    game.rated && t('rated'),
    game.houseRules && t('house rules'),
    game.stated ? t('stated result') : game.dice === 'TABLE' && t('real dice'),
    game.dice === 'DEVICE' && t('dice thrown on a device'),
    clock && t(clock),
    !game.listed && t('unlisted'),
  ].filter(Boolean);
  return (
    <Link
      href={`/games/${game.id}${status === 'FINISHED' && !game.stated ? '/replay' : ''}`}
      className="game-card card"
    >
      <header>
        <Emblem game={preset?.rules.game ?? 'farkle'} />
        <div>
          <h3>{t(nameOfRules(game.preset, game.houseRules))}</h3>
          <small className="muted">
            {[(game.stated ? dayText : timeText)(game.finishedAt ?? game.createdAt), ...notes].join(' · ')}
          </small>
        </div>
      </header>
      {seats.map(
        ({ name, score }, seat) =>
          !seatsTakenOff.includes(seat) && (
            <p key={seat} className={seat === winner ? 'won' : 'muted'}>
              <bdi>{name === null ? t('Open seat') : labels[seat]}</bdi>
              {seat === winner && <span className="badge">{t('Winner')}</span>}
              <span>{status !== 'WAITING' && figure(totals?.seats[seat]?.score ?? score)}</span>
            </p>
          ),
      )}
      {game.stated && result?.winner === null && <strong>{t('A tie')}</strong>}
      {byForfeit !== null && <strong>{t(describeForfeit(byForfeit, labels))}</strong>}
      {status === 'FINISHED' && result === null && byForfeit === null && (
        <strong>
          {t(
            noResult({
              reason,
              practice,
              moveSeconds: game.moveSeconds,
              seats: seats.length - seatsTakenOff.length,
              calledOff,
              struckOut,
              reopened: reopenedAs !== null,
            }),
          )}
        </strong>
      )}
      <strong className="next-step">
        {invitationOf(game)} <span aria-hidden>→</span>
      </strong>
    </Link>
  );
}

interface CardsProps<Game> {
  readonly games: readonly Game[];
  /** Whether their totals follow the play. */
  readonly live?: boolean;
  /** Buttons to put under a game's card. */
  readonly actions?: (game: Game) => ReactNode;
}

export function GameCards<Game extends Card>({
  games,
  live = false,
  actions,
}: CardsProps<Game>): ReactElement {
  return (
    <ul className="game-cards">
      {games.map((game) => (
        <li key={game.id}>
          <GameCard game={game} live={live} />
          {actions && <div className="actions">{actions(game)}</div>}
        </li>
      ))}
    </ul>
  );
}
