import { text } from '@rollbook/messages';
import { useState, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { isOnDevice } from '../../api/device.js';
import { useAction } from '../../api/use-action.js';
import { Confirm } from '../../ui/confirm.js';
import { Problem } from '../../ui/problem.js';
import { useGoToGame } from '../../ui/table/use-go-to-game.js';
import { t } from '../../ui/words.js';
import { REOPEN_GAME, RESTORE_RESULT, STRIKE_OUT } from './documents.js';

/** What reopening a tournament's game does besides. */
export const PAIRED_AGAIN = text(
  'In a knockout, the games that depend on it are called off and paired again.',
);

/** Reopens a finished sheet, and goes to the game in which play goes on. */
export function useReopen(gameId: string): () => Promise<void> {
  const goTo = useGoToGame();
  return async () => {
    if (isOnDevice(gameId)) (await import('../../api/on-device.js')).reopenHere(gameId);
    else goTo((await client.request(REOPEN_GAME, { gameId })).reopenGame.id);
  };
}

interface Props {
  readonly gameId: string;
  readonly struckOut: boolean;
}

/** Strikes a result out, after a question, or restores it. The page hears of it as every other page does. */
export function StrikeOut({ gameId, struckOut }: Props): ReactElement {
  const { run, busy, problem } = useAction();
  const [asking, setAsking] = useState(false);
  const restore = (): void => run(() => client.request(RESTORE_RESULT, { gameId }));
  return (
    <>
      <button className="button" aria-disabled={busy} onClick={struckOut ? restore : () => setAsking(true)}>
        {struckOut ? t('Restore') : t('Strike out')}
      </button>
      <Problem error={problem} />
      {asking && (
        <Confirm
          title={t('Strike out this result?')}
          yes={t('Strike it out')}
          onYes={() => run(() => client.request(STRIKE_OUT, { gameId }))}
          onClose={() => setAsking(false)}
        >
          {t('It will count for nothing. The game is kept, and you can restore its result.')}
        </Confirm>
      )}
    </>
  );
}
