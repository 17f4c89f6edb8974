import { timeLeft, type Snapshot } from '@rollbook/client';
import { timeSpan } from '@rollbook/messages';
import { useEffect, useState, type ReactElement } from 'react';
import { labelsOf, rich, t } from '../words.js';
import './countdown.css';

const TICK_MS = 250;
const SHORT_SECONDS = 10;

function faceOf(seconds: number): string {
  if (seconds >= 3600) return t(timeSpan(seconds));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The real clock, which does not wait for the table to finish showing earlier moves. */
export function Countdown({ now }: { readonly now: Snapshot }): ReactElement {
  const { game, names, mySeats, clock } = now;
  const [time, setTime] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setTime(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const left = timeLeft(now, time);
  const seat = game.phase === 'PLAYING' ? game.turn.seat : -1;
  const short = left !== null && left <= Math.min(SHORT_SECONDS, game.setup.moveSeconds! / 2);
  // Screen readers do not announce a timer, so a separate warning is announced once a move.
  return (
    <p className="countdown" data-short={short || undefined}>
      {clock === null && t('The clock cannot be read just now.')}
      {left !== null && (
        <span role="timer">
          {rich('{name} has {time} to move', {
            name: <bdi>{labelsOf(names)[seat]}</bdi>,
            time: <strong>{faceOf(left)}</strong>,
          })}
        </span>
      )}
      <span className="unseen" aria-live="assertive">
        {short && mySeats.includes(seat) && t('Your time is nearly up.')}
      </span>
    </p>
  );
}
