import { ApiError, graphql, LEAVE_GAME, sendMove, type SeatMove } from '@rollbook/client';
import type { Game } from '@rollbook/game';
import { text } from '@rollbook/messages';
import { client } from '../../api/client.js';
import { isOnDevice } from '../../api/device.js';
import { t } from '../../ui/words.js';

const STANDING = graphql(`
  query Standing($id: ID!) {
    game(id: $id) {
      mySeats
      result {
        winner
      }
      position {
        version
        status
        seats {
          out
        }
      }
    }
  }
`);

/** Someone is waiting on a dialog. */
export const TIMEOUT_MS = 5000;

export type Way = 'resign' | 'callOff' | 'leave';

const DONE: Readonly<Record<Way, string>> = {
  resign: text('You resigned.'),
  callOff: text('The game is called off.'),
  leave: text('You left the game.'),
};

/** Of each person who is still in. The last seat left has won by then. */
function resignation({ seats, phase }: Game): SeatMove[] {
  const left = seats.flatMap(({ kind, out }, seat) => (out ? [] : { kind, seat }));
  const people = phase === 'PLAYING' ? left.filter(({ kind }) => kind !== 'BOT') : [];
  return people.slice(0, Math.max(left.length - 1, 1)).map(({ seat }) => ({ type: 'resign', seat }));
}

/**
 * Leaves a game that has not started, or resigns each of the player's seats in one that has, and says what came of
 * it. Nothing is sent twice, or after `signal`.
 */
export async function giveUp(id: string, way: Way, signal: AbortSignal): Promise<string> {
  if (isOnDevice(id)) {
    const resigned = await (await import('../../api/on-device.js')).playHere(id, resignation);
    return resigned ? t(DONE.resign) : t('You were already out of that game.');
  }
  for (let resigned = false; ;) {
    const { game } = await client.request(STANDING, { id }, TIMEOUT_MS);
    signal.throwIfAborted();
    if (!game) throw new Error(t('The server no longer has this game.'));
    const {
      mySeats,
      position: { version, status, seats },
    } = game;
    const winner = game.result?.winner ?? null;
    const allOut = status === 'PLAYING' && mySeats.every((seat) => seats[seat]!.out);
    if (resigned && (allOut || status === 'FINISHED')) return t(DONE.resign);
    if (status === 'FINISHED')
      return winner !== null && mySeats.includes(winner)
        ? t('That game had already ended, and you won.')
        : t('That game had already ended.');
    if (allOut) return t('You were already out of that game.');
    if (way !== 'resign') {
      // Never a resignation for someone who agreed only to leave a waiting room.
      if (status === 'PLAYING') return t('That game has just started, so you are still in it.');
      await client.request(LEAVE_GAME, { gameId: id }, TIMEOUT_MS);
      return t(DONE[way]);
    }
    try {
      const { refusal } = await sendMove(client, id, version, { type: 'resign' }, TIMEOUT_MS);
      if (refusal) throw new Error(t(refusal.message));
      resigned = true;
      if (mySeats.length === 1) return t(DONE.resign);
    } catch (error) {
      // Another seat moved first.
      if (!(error instanceof ApiError && error.code === 'CONFLICT')) throw error;
    }
  }
}
