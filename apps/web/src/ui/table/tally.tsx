import { chaseOf, lastTurnName, limitsOf, turnOf, type Game } from '@rollbook/game';
import type { ReactElement } from 'react';
import { rich, t } from '../words.js';

/** From this near, the way to an exact target is shown. */
const EXACT_NOTICE = 3000;

/** The counts of a turn, and what hangs over it: a flash to clear, the last turns. */
export function Tally({ game }: { readonly game: Game }): ReactElement {
  if (game.phase !== 'PLAYING') return <p className="tally" />;
  const { hand, aside, keeps, flash, step } = turnOf(game);
  const chase = chaseOf(game);
  const { most = Infinity } = limitsOf(game) ?? {};
  const [best, ...others] = keeps.map(({ points }) => points);
  return (
    <>
      <p className="tally">
        {step === 'KEEP' && (
          <span>
            {rich('{varies, select, true {Worth up to {points}} other {Worth {points}}}', {
              varies: others.some((points) => points !== best),
              points: <b>{best ?? 0}</b>,
            })}
          </span>
        )}
        <span>{rich('{count} in hand', { count: <b>{hand.length}</b> })}</span>
        <span>{rich('{count} aside', { count: <b>{aside.length}</b> })}</span>
      </p>
      <p className="warnings">
        {flash !== null && (
          <span className="badge">
            {game.closer === null
              ? t('Flash of {face}s to clear', { face: flash })
              : t('{face}s to clear', { face: flash })}
          </span>
        )}
        {game.closer !== null && (
          <span className="badge">
            {chase
              ? t('{turn}: needs {points}', { turn: lastTurnName(game), points: chase.needed })
              : t(lastTurnName(game))}
          </span>
        )}
        {most < EXACT_NOTICE && (
          <span className="badge">
            {most > 0 ? t('Exactly {points} to go', { points: most }) : t('Bank to win')}
          </span>
        )}
      </p>
    </>
  );
}
