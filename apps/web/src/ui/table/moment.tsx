import type { Frame } from '@rollbook/record';
import type { CSSProperties, ReactElement } from 'react';
import './moment.css';

export type Moment = 'throw' | 'bank' | 'hot' | 'bust' | 'win' | 'loss';

/** What a frame feels like to whoever holds these seats. Someone who only watches cheers any winner. */
export function momentOf({ event, game }: Frame, mySeats: readonly number[]): Moment | null {
  const { type } = event;
  if (type === 'DiceRolled' || type === 'RollOffRolled') return 'throw';
  if (type === 'PointsBanked') return 'bank';
  if (type === 'TurnBusted') return 'bust';
  if (type === 'DiceSetAside') return game.phase === 'PLAYING' && game.turn.hotDice ? 'hot' : null;
  if (game.phase !== 'FINISHED' || game.winner === null) return null;
  return mySeats.length === 0 || mySeats.includes(game.winner) ? 'win' : 'loss';
}

const PIECES = 28;

/** Embers for hot dice, and confetti for a win. Each piece's place follows from its number. */
export function Sparks(): ReactElement {
  const spread = (piece: number, by: number): number => (piece * by) % 1;
  return (
    <div className="sparks" aria-hidden>
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          style={
            {
              '--x': spread(piece, 0.618),
              '--y': spread(piece, 0.414),
              '--z': spread(piece, 0.732),
            } as CSSProperties
          }
        />
      ))}
    </div>
  );
}
