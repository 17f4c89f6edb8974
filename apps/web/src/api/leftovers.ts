import { LEAVE_GAME } from '@rollbook/client';
import { client } from './client.js';
import { storage } from './storage.js';

/** A game that the server was asked for and may have made, though it was then played on this device. */
interface Leftover {
  /** The server's own time just before it was asked. */
  readonly since: string;
  readonly preset: string;
  readonly seats: number;
}

interface Unfinished {
  readonly id: string;
  readonly preset: string;
  readonly createdAt: string;
  readonly hostedByMe: boolean;
  readonly mySeats: readonly number[];
  readonly position: { readonly status: string; readonly seats: readonly { readonly kind: string }[] };
}

const KEY = 'rollbook.leftovers';
const MOST_NOTES = 20;
/** By then the browser has given the request up. */
const ARRIVES_WITHIN_MS = 20_000;

const notes = (): Leftover[] => JSON.parse(storage.getItem(KEY) ?? '[]') as Leftover[];

export function noteLeftover(leftover: Leftover): void {
  try {
    storage.setItem(KEY, JSON.stringify([leftover, ...notes()].slice(0, MOST_NOTES)));
  } catch {
    // With no note, the server calls the game off by itself in the end.
  }
}

/** The server refuses this once a game has started, so it never costs a result. */
export const callOff = (gameId: string): Promise<unknown> => client.request(LEAVE_GAME, { gameId });

/** Its id never arrived, so it is known by its time, and as a game that waits although nobody is to come. */
function isLeftover({
  preset,
  createdAt,
  hostedByMe,
  mySeats,
  position: { status, seats },
}: Unfinished): boolean {
  const alone = seats.every(
    ({ kind }, seat) => kind === 'BOT' || (kind === 'LOCAL' && mySeats.includes(seat)),
  );
  const fits = (note: Leftover): boolean => {
    const after = Date.parse(createdAt) - Date.parse(note.since);
    return note.preset === preset && note.seats === seats.length && after >= 0 && after <= ARRIVES_WITHIN_MS;
  };
  return status === 'WAITING' && hostedByMe && alone && notes().some(fits);
}

/** Calls off the leftovers among the player's unfinished games, and gives the rest. */
export function callOffLeftovers<Game extends Unfinished>(games: readonly Game[]): Game[] {
  const leftovers = games.filter(isLeftover);
  // The next reading of the list tries again.
  for (const { id } of leftovers) callOff(id).catch(() => {});
  return games.filter((game) => !leftovers.includes(game));
}
