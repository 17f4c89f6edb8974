import { isTakenOff, type Game, type SeatState } from '@rollbook/game';
import { diceGameOf } from '@rollbook/rules';
import { useEffect, useRef, type ReactElement } from 'react';
import { Face } from '../computers/face.js';
import { t } from '../words.js';
import './scoreboard.css';

function Notes({ game, seat }: { readonly game: Game; readonly seat: SeatState }): ReactElement {
  const { rules } = game.setup;
  const penalty = diceGameOf(rules).penalty(rules);
  if (seat.out) return <small className="muted">{t('Out')}</small>;
  return (
    <small className="muted">
      {!seat.entered && rules.opening > 0 && <span>{t('{points} to enter', { points: rules.opening })}</span>}
      {penalty && (
        <span className={seat.strikes > 0 ? 'problem' : undefined}>
          {t('Strikes {strikes} of {most}', { strikes: seat.strikes, most: penalty.after })}
        </span>
      )}
    </small>
  );
}

/** A name that is too long is cut before its short last word, which tells "Computer 1" from "Computer 2". */
function SeatName({ label }: { readonly label: string }): ReactElement {
  const [, start = label, end] = /^(.+?)( \(\S+ \d\)| \S{1,6})$/u.exec(label) ?? [];
  return (
    <bdi title={label}>
      <span>{start}</span>
      {end && <span>{end}</span>}
    </bdi>
  );
}

interface Props {
  readonly game: Game;
  readonly labels: readonly string[];
}

export function Scoreboard({ game, labels }: Props): ReactElement {
  const onTurn = game.phase === 'PLAYING' ? game.turn.seat : null;
  const winner = game.phase === 'FINISHED' ? game.winner : null;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const [row, seat] = [list.current!, list.current!.children[onTurn ?? winner ?? 0] as HTMLElement];
    row.scrollLeft = seat.offsetLeft - (row.clientWidth - seat.offsetWidth) / 2;
  }, [onTurn, winner]);
  return (
    <ol
      ref={list}
      className="scoreboard"
      // The select tells these from the high scores, which have another word in other languages.
      aria-label={t('{totals, select, other {Scores}}', { totals: true })}
      tabIndex={game.seats.length > 3 ? 0 : undefined}
    >
      {game.seats.map((seat, index) => (
        <li
          key={index}
          hidden={isTakenOff(game, index)}
          className="card"
          aria-current={index === onTurn || undefined}
        >
          <div className="seat-name">
            {seat.level && <Face level={seat.level} />}
            <SeatName label={labels[index] ?? ''} />
          </div>
          <p>
            <strong>{seat.score}</strong>
            {index === winner ? (
              <span className="badge">{t('Winner')}</span>
            ) : (
              <Notes game={game} seat={seat} />
            )}
          </p>
          <progress aria-hidden value={Math.max(seat.score, 0)} max={game.setup.rules.target} />
        </li>
      ))}
    </ol>
  );
}
