import { beginGame, playFrom, type DeviceClub, type NewGame } from '@rollbook/client';
import { text } from '@rollbook/messages';
import { asPlayer, client } from './client.js';
import { isOnDevice } from './device.js';
import { isUnreachable, mustDoWithout } from './reach.js';
import { storage } from './storage.js';
import { t } from './words.js';

export type PracticeRequest = Parameters<typeof playFrom>[1];

const NEEDS_HTTPS = text(
  'No Rollbook server answers. To play with no server, Rollbook must be served over HTTPS.',
);

/** Begins a game on the server or, if that is out of reach, on this device. Resolves to its id. */
export async function begin(input: NewGame, club?: DeviceClub | null): Promise<string> {
  const alone = input.seats.every(({ kind }) => kind !== 'OPEN');
  if (alone && (await mustDoWithout())) return (await import('./on-device.js')).beginHere(input, club);
  return asPlayer(() => beginGame(client, storage, input)).catch((cause: unknown) => {
    throw alone && isUnreachable(cause) && !isSecureContext ? new Error(t(NEEDS_HTTPS), { cause }) : cause;
  });
}

/** Begins a practice game from a position of a finished game. Resolves to its id. */
export async function practise(request: PracticeRequest): Promise<string> {
  if (isOnDevice(request.gameId) || (await mustDoWithout()))
    return (await import('./on-device.js')).practiseHere(request);
  return asPlayer(() => playFrom(client, request));
}
