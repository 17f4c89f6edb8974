import { takesPart, type GameCopy, type Snapshot } from '@rollbook/client';
import { diceSourceOf } from '@rollbook/game';
import { useEffect } from 'react';
import { isOnDevice, remember, remembered } from './device.js';

interface KeptSheet {
  readonly id: string;
  readonly copy: GameCopy;
}

/** Few, since they share the storage with turns that are not saved yet. */
const MOST_KEPT = 4;

/** The unfinished sheets that were last scored on this device, the latest first. */
export const keptSheets = (): KeptSheet[] => remembered<KeptSheet[]>('sheets') ?? [];

export const copyOfSheet = (id: string): GameCopy | undefined =>
  keptSheets().find((sheet) => sheet.id === id)?.copy;

/** Keeps a copy of a sheet while it is scored here, so that it opens with no server. */
export function useKeptSheet(id: string, now: Snapshot): void {
  const { game, frames, names, playerId, host, scorer } = now;
  const realDice = diceSourceOf(game.setup) === 'TABLE';
  const scored = game.phase === 'PLAYING' && takesPart(now);
  useEffect(() => {
    if (!realDice || isOnDevice(id) || !(scored || copyOfSheet(id))) return;
    const others = keptSheets().filter((sheet) => sheet.id !== id);
    const copy = { events: frames.map(({ event }) => event), names, playerId, host, scorer };
    remember('sheets', scored ? [{ id, copy }, ...others].slice(0, MOST_KEPT) : others);
  }, [id, realDice, scored, frames, names, playerId, host, scorer]);
}
