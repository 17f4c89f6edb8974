import { CREATE_GAME, PATIENCE_MS, startIfFull, type DeviceClub, type NewGame } from '@rollbook/client';
import { asPlayer, client } from './client.js';
import { callOff, noteLeftover } from './leftovers.js';
import { isUnreachable, serverTime } from './reach.js';
import { storage } from './storage.js';

/** Null if the server is out of reach, or too slow. */
function soon<Answer>(asked: Promise<Answer>): Promise<Answer | null> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  return Promise.race([asked, late]).catch((error: unknown) => {
    if (isUnreachable(error)) return null;
    throw error;
  });
}

/** The game's id, or null if the server fell silent at any step. */
async function beginOnServer(input: NewGame): Promise<string | null> {
  // Asked first, so that a server which is plainly away is never sent a game.
  const since = await soon(serverTime());
  if (since === null) return null;
  const patience = new AbortController();
  const creating = asPlayer(async () => {
    patience.signal.throwIfAborted();
    return (await client.request(CREATE_GAME, { input })).createGame.id;
  });
  const id = await soon(creating);
  if (id !== null && (await soon(startIfFull(client, storage, id, patience.signal))) !== null) return id;
  patience.abort();
  noteLeftover({ since, preset: input.preset, seats: input.seats.length });
  // If this fails too, the note has it called off later.
  creating.then(callOff).catch(() => {});
  return null;
}

/** Begins a game that needs nobody else: on the server while it answers promptly, or else on this device. */
export async function beginAnywhere(input: NewGame, club?: DeviceClub | null): Promise<string> {
  return (await beginOnServer(input)) ?? (await import('./on-device.js')).beginHere(input, club);
}
