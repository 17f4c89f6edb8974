import { clockNote, takesPart, type Snapshot } from '@rollbook/client';
import { diceSourceOf } from '@rollbook/game';
import { joined, msg } from '@rollbook/messages';
import type { ReactElement } from 'react';
import { titleOf } from '../../ui/table/title.js';
import { useTitle } from '../../ui/use-title.js';
import { t } from '../../ui/words.js';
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
  const terms = joined('comma', [
    msg('Target {target}', { target: rules.target }),
    houseRules && Object.keys(houseRules).some((option) => option !== 'target') && msg('house rules'),
    diceSourceOf(game.setup) === 'TABLE' && msg('real dice'),
    practice && msg('practice'),
    coach && msg('with a coach'),
    moveSeconds !== null && clockNote(moveSeconds),
  ]);
  return (
    <header className="play-heading">
      <h1>{title}</h1>
      <span className="muted">{t(terms)}</span>
      {onDevice && <span className="badge">{t('On this device')}</span>}
      {table !== undefined && (
        <span className="badge">
          {t('Round {round}, table {table}', { round: table.round, table: table.number })}
        </span>
      )}
      {game.phase === 'PLAYING' && game.timeCalled && (
        <span className="badge">{t('Time called: last round')}</span>
      )}
      {game.phase === 'PLAYING' && game.playOff !== null && <span className="badge">{t('Play-off')}</span>}
      {!takesPart(now) && game.phase === 'PLAYING' && <span className="badge">{t('Watching')}</span>}
      {game.sheet === null && <Mute />}
    </header>
  );
}
