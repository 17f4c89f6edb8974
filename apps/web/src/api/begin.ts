import { beginGame, playFrom, type DeviceClub, type NewGame } from '@rollbook/client';
import { text } from '@rollbook/messages';
import { asPlayer, client } from './client.js';
import { isOnDevice } from './device.js';
import { isUnreachable, mustDoWithout, worksOffline } from './reach.js';
import { storage } from './storage.js';
import { t } from './words.js';

export type PracticeRequest = Parameters<typeof playFrom>[1];

const NEEDS_HTTPS = text(
  'No Rollbook server answers. To play with no server, Rollbook must be served over HTTPS.',
);
const NEEDS_SERVER = text('No Rollbook server answers, and an invited seat needs one.');

/** Begins a game on the server or, if that is out of reach, on this device. Resolves to its id. */
export async function begin(input: NewGame, club?: DeviceClub | null): Promise<string> {
  const alone = input.seats.every(({ kind }) => kind !== 'OPEN');
  if (alone && worksOffline()) return (await import('./begin-anywhere.js')).beginAnywhere(input, club);
  return asPlayer(() => beginGame(client, storage, input)).catch((cause: unknown) => {
    const needs = alone ? !isSecureContext && NEEDS_HTTPS : NEEDS_SERVER;
    throw needs && isUnreachable(cause) ? new Error(t(needs), { cause }) : cause;
  });
}

/** Begins a practice game from a position of a finished game. Resolves to its id. */
export async function practise(request: PracticeRequest): Promise<string> {
  if (isOnDevice(request.gameId) || (await mustDoWithout()))
    return (await import('./on-device.js')).practiseHere(request);
  return asPlayer(() => playFrom(client, request));
}
