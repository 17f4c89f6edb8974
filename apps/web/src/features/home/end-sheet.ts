import { ApiError, hasUnsent, resultAfter, sendMove } from '@rollbook/client';
import { text, type Message } from '@rollbook/messages';
import { replay } from '@rollbook/record';
import { client } from '../../api/client.js';
import { isOnDevice } from '../../api/device.js';
import { findRecord } from '../../api/records.js';
import { storage } from '../../api/storage.js';
import { labelsOf, t } from '../../ui/words.js';
import { TIMEOUT_MS } from './give-up.js';

/** How a score sheet would end on its totals, as it stands at `version`. */
export interface SheetEnding {
  readonly version: number;
  readonly seat: number;
  readonly result: Message;
}

const CHANGED = text('That sheet has just changed, so it was left as it is.');

/** Null if the sheet is no longer in play. */
export async function foreseeEnding(id: string): Promise<SheetEnding | null> {
  const record = (await findRecord(id))?.record;
  const game = record && replay(record.events, record.names).at(-1)!.game;
  if (!record || game?.phase !== 'PLAYING') return null;
  const { seat } = game.turn;
  const result = resultAfter(game, { type: 'endGame', seat }, labelsOf(record.names));
  return result === null ? null : { version: game.version, seat, result };
}

/** Ends a sheet with the result that its keeper agreed to, or not at all, and says what came of it. */
export async function endSheet(id: string, { version, seat, result }: SheetEnding): Promise<string> {
  if (isOnDevice(id)) {
    const ended = await (
      await import('../../api/on-device.js')
    ).playHere(id, (game) => (game.version === version ? [{ type: 'endGame' }] : []));
    return ended ? t('The game is over. {result}', { result }) : t(CHANGED);
  }
  if (hasUnsent(storage, id))
    throw new Error(t('This device has turns of that game that are not sent yet. Open its sheet first.'));
  try {
    const { refusal } = await sendMove(client, id, version, { type: 'endGame', seat }, TIMEOUT_MS);
    if (refusal) throw new Error(t(refusal.message));
    return t('The game is over. {result}', { result });
  } catch (error) {
    if (error instanceof ApiError && error.code === 'CONFLICT') return t(CHANGED);
    throw error;
  }
}
