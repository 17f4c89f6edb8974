import { freshEntropy, type DeviceClub, type NewGame } from '@rollbook/client';
import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { checkName } from '../../api/rename.js';
import { useAction, type Action } from '../../api/use-action.js';
import { t } from '../../ui/words.js';

/** It needs the whole engine, so the first page does not wait for it. */
const starter = (): Promise<typeof import('../../api/begin.js')> =>
  import('../../api/begin.js').catch((cause: unknown) => {
    throw new Error(t('No Rollbook server answers, or it has been upgraded. Reload the page.'), { cause });
  });

/** Begins a game and goes to its table. Trying again after a lost answer finds the same game. */
export function useStart(): Omit<Action, 'run'> & {
  readonly start: (game: NewGame, club?: DeviceClub) => void;
} {
  const [, navigate] = useLocation();
  const [commandIds] = useState(() => new Map<string, string>());
  const { run, ...state } = useAction();
  useEffect(() => void starter().catch(() => {}), []);

  function start(game: NewGame, club?: DeviceClub): void {
    const key = JSON.stringify(game);
    const commandId = commandIds.get(key) ?? freshEntropy();
    commandIds.set(key, commandId);
    run(async () => {
      for (const { name } of game.seats ?? []) if (name != null) checkName(name);
      navigate(`/games/${await (await starter()).begin({ ...game, commandId }, club)}`);
    });
  }
  return { ...state, start };
}
