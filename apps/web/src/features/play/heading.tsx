import { clockNote, takesPart, type Snapshot } from '@rollbook/client';
import { diceSourceOf } from '@rollbook/game';
import type { ReactElement } from 'react';
import { titleOf } from '../../ui/table/title.js';
import { useTitle } from '../../ui/use-title.js';
import { Mute } from './feel/mute.js';

export function Heading({
  now,
  table,
  onDevice,
}: {
  readonly now: Snapshot;
  readonly table?: { number: number; round: number };
  readonly onDevice: boolean;
}): ReactElement {
  const { game, mySeats } = now;
  const { preset, rules, houseRules, moveSeconds, practice, coach } = game.setup;
  const title = titleOf(preset);
  const awaited =
    game.phase === 'PLAYING' && mySeats.includes(game.turn.seat) && mySeats.length < game.seats.length;
  useTitle(title, awaited);
  return (
    <header className="play-heading">
      <h1>{title}</h1>
      <span className="muted">
        Target {rules.target}
        {houseRules && Object.keys(houseRules).some((option) => option !== 'target') && ', house rules'}
        {diceSourceOf(game.setup) === 'TABLE' && ', real dice'}
        {practice && ', practice'}
        {coach && ', with a coach'}
        {moveSeconds !== null && `, ${clockNote(moveSeconds)}`}
      </span>
      {onDevice && <span className="badge">On this device</span>}
      {table !== undefined && (
        <span className="badge">
          Round {table.round}, table {table.number}
        </span>
      )}
      {game.phase === 'PLAYING' && game.timeCalled && <span className="badge">Time called: last round</span>}
      {!takesPart(now) && game.phase === 'PLAYING' && <span className="badge">Watching</span>}
      {game.sheet === null && <Mute />}
    </header>
  );
}
