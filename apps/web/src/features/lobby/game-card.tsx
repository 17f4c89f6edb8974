import { clockNote, noResult } from '@rollbook/client';
import { describeForfeit, seatLabels } from '@rollbook/game';
import { findPreset, nameOfRules } from '@rollbook/rules';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { figure } from '../../ui/words.js';
import { Emblem } from '../setup/index.js';
import type { Listing } from './listings.js';
import './lobby.css';

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function invitationOf({ stated, mySeats, keptByMe, position: { status, turn, seats } }: Listing): string {
  if (status === 'FINISHED') return stated ? 'Result' : 'Replay';
  if (turn && mySeats.includes(turn.seat)) return 'Your turn';
  if (mySeats.length > 0 || keptByMe) return 'Resume';
  return seats.some(({ name }) => name === null) ? 'Join' : 'Watch';
}

/** The seat that won a pairing's sheet because the other left it. */
function wonByForfeit({
  dice,
  tournamentId,
  endReason,
  reopenedAs,
  calledOff,
  position,
}: Listing): number | null {
  const stands = reopenedAs === null && !calledOff;
  const forfeited = stands && dice === 'TABLE' && tournamentId !== null && endReason === 'RESIGNED';
  return forfeited ? position.seats.findIndex(({ out }) => !out) : null;
}

export function GameCard({ game }: { readonly game: Listing }): ReactElement {
  const { seats, status } = game.position;
  const { result, endReason: reason, struckOut, reopenedAs, calledOff, seatsTakenOff } = game;
  const byForfeit = wonByForfeit(game);
  // With the server's dice, only practice has a winner and no result.
  const practice = game.dice !== 'TABLE' && game.position.winner !== null && result === null && !struckOut;
  const winner = practice ? game.position.winner : (byForfeit ?? result?.winner);
  const preset = findPreset(game.preset);
  const labels = seatLabels(seats.map((seat) => seat.name));
  const notes = [
    game.rated && 'rated',
    game.houseRules && 'house rules',
    game.stated ? 'stated result' : game.dice === 'TABLE' && 'real dice',
    game.dice === 'DEVICE' && 'dice thrown on a device',
    clockNote(game.moveSeconds),
    !game.listed && 'unlisted',
  ].filter(Boolean);
  return (
    <Link
      href={`/games/${game.id}${status === 'FINISHED' && !game.stated ? '/replay' : ''}`}
      className="game-card card"
    >
      <header>
        <Emblem game={preset?.rules.game ?? 'farkle'} />
        <div>
          <h3>{nameOfRules(game.preset, game.houseRules)}</h3>
          <small className="muted">
            {[(game.stated ? DAY : WHEN).format(new Date(game.finishedAt ?? game.createdAt)), ...notes].join(
              ' · ',
            )}
          </small>
        </div>
      </header>
      {seats.map(
        ({ name, score }, seat) =>
          !seatsTakenOff.includes(seat) && (
            <p key={seat} className={seat === winner ? 'won' : 'muted'}>
              <bdi>{name === null ? 'Open seat' : labels[seat]}</bdi>
              {seat === winner && <span className="badge">Winner</span>}
              <span>{status !== 'WAITING' && figure(score)}</span>
            </p>
          ),
      )}
      {game.stated && result?.winner === null && <strong>A tie</strong>}
      {byForfeit !== null && <strong>{describeForfeit(byForfeit, labels)}</strong>}
      {status === 'FINISHED' && result === null && byForfeit === null && (
        <strong>
          {noResult({
            reason,
            practice,
            moveSeconds: game.moveSeconds,
            seats: seats.length - seatsTakenOff.length,
            calledOff,
            struckOut,
            reopened: reopenedAs !== null,
          })}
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
  /** Buttons to put under a game's card. */
  readonly actions?: (game: Game) => ReactNode;
}

export function GameCards<Game extends Listing>({ games, actions }: CardsProps<Game>): ReactElement {
  return (
    <ul className="game-cards">
      {games.map((game) => (
        <li key={game.id}>
          <GameCard game={game} />
          {actions && <div className="actions">{actions(game)}</div>}
        </li>
      ))}
    </ul>
  );
}
