import { beginGame, freshEntropy, sameAgain, type Snapshot } from '@rollbook/client';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { asPlayer, client, messageOf } from '../api/client.js';
import { storage } from '../api/storage.js';

export function GameOver({ id, now }: { readonly id: string; readonly now: Snapshot }): ReactElement {
  const [, navigate] = useLocation();
  // However often it is pressed, it makes one game.
  const [commandId] = useState(freshEntropy);
  const [problem, setProblem] = useState<string>();
  const ending = useRef<HTMLElement>(null);
  // Not on a button: the key that made the last move may be pressed once more.
  useEffect(() => ending.current?.focus({ preventScroll: true }), []);
  const seated = now.mySeats.length > 0;

  function playAgain(): void {
    asPlayer(() => beginGame(client, storage, { ...sameAgain(now), commandId })).then(
      (next) => navigate(`/games/${next}`),
      (error: unknown) => setProblem(messageOf(error)),
    );
  }

  return (
    <section ref={ending} className="play-over" aria-label="Game over" tabIndex={-1}>
      <div className="actions">
        {seated && (
          <button className="button primary" onClick={playAgain}>
            Play again
          </button>
        )}
        <Link href={`/games/${id}/replay`} className={seated ? 'button' : 'button primary'}>
          Watch the replay
        </Link>
        <Link href="/" className="button">
          Menu
        </Link>
      </div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}
