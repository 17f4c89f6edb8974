import { takesPart, type GameCopy, type Snapshot } from '@rollbook/client';
import { diceSourceOf } from '@rollbook/game';
import { useEffect } from 'react';
import { isOnDevice, remember, remembered } from '../../api/device.js';

/** This device's copy of a game, if it is the sheet that was last kept here. */
export function lastSheet(id: string): GameCopy | undefined {
  const last = remembered<{ id: string; copy: GameCopy }>('sheet');
  return last?.id === id ? last.copy : undefined;
}

/** Keeps a copy of a sheet while it is scored here, so that a reload with no server leaves the scorer at it. */
export function useLastSheet(id: string, now: Snapshot): void {
  const { game, frames, names, playerId, host, scorer } = now;
  const scored = diceSourceOf(game.setup) === 'TABLE' && game.phase === 'PLAYING' && takesPart(now);
  useEffect(() => {
    if (scored && !isOnDevice(id))
      remember('sheet', {
        id,
        copy: { events: frames.map(({ event }) => event), names, playerId, host, scorer },
      });
    else if (lastSheet(id)) remember('sheet', null);
  }, [id, scored, frames, names, playerId, host, scorer]);
}
