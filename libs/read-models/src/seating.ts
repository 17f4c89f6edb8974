import type { StoredEvent } from '@rollbook/event-store';
import type { Setup } from '@rollbook/game';

/**
 * Who sits in a game's seats. It is stored beside GameCreated and each SeatAdded, outside the hashed data: a record
 * is public, and a club's id is the key to the club.
 */
export interface Seating {
  /** For each seat, the name given to it; null where it is the player's own. */
  readonly names: readonly (string | null)[];
  /** The seats whose given name was the creator's own. */
  readonly own: readonly number[];
  readonly clubId: string | null;
  /** For each seat of a club's game, its member. */
  readonly members: readonly (string | null)[];
}

/** In a game's `names` stream, which holds what the host has put right beside its events. */
export interface SeatRenamed {
  readonly seat: number;
  readonly name: string;
  readonly own: boolean;
  /** The member who now holds the seat, or null for a guest. Left out if that stays as it was. */
  readonly memberId?: string | null;
}

export interface Amendments<Seat = SeatRenamed> {
  /** The latest word on each seat that has been renamed. */
  readonly seats: Readonly<Partial<Record<number, Seat>>>;
  readonly struckOut: boolean;
  /** It was struck out with the whole of its import, for good. */
  readonly takenBack?: true;
}

export const NO_AMENDMENTS: Amendments<never> = { seats: {}, struckOut: false };

/** `keep` chooses what to hold of a renaming, since a projection must hold no name. */
export function amended<Seat>(
  was: Amendments<Seat>,
  { type, data }: Pick<StoredEvent, 'type' | 'data'>,
  keep: (renamed: SeatRenamed) => Seat,
): Amendments<Seat> {
  if (type === 'ResultTakenBack') return { ...was, struckOut: true, takenBack: true };
  if (type === 'ResultStruckOut' || type === 'ResultRestored')
    return { ...was, struckOut: type === 'ResultStruckOut' };
  if (typeof data.name !== 'string') return was;
  return { ...was, seats: { ...was.seats, [Number(data.seat)]: keep(data as unknown as SeatRenamed) } };
}

/** The seating as it stands now. */
export function amendedSeating(seating: Seating, { seats }: Amendments): Seating {
  const member = (seat: number): string | null => {
    const memberId = seats[seat]?.memberId;
    return memberId === undefined ? (seating.members[seat] ?? null) : memberId;
  };
  return {
    ...seating,
    names: seating.names.map((name, seat) => seats[seat]?.name ?? name),
    own: seating.names.flatMap((_, seat) => ((seats[seat]?.own ?? seating.own.includes(seat)) ? seat : [])),
    members: seating.names.map((_, seat) => member(seat)),
  };
}

const textOrNull = (value: unknown): string | null => (typeof value === 'string' ? value : null);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Earlier releases stored the names alone. */
export function seatingIn({ names, own, clubId, members }: Readonly<Record<string, unknown>>): Seating {
  return {
    names: listOf(names).map(textOrNull),
    own: listOf(own).map(Number),
    clubId: textOrNull(clubId),
    members: listOf(members).map(textOrNull),
  };
}

/**
 * Whether the public may find a game. Before rules version 3, score sheets and clubs' games were listed without anyone
 * asking for it, so those are not.
 */
export function isListed({ listed, rulesVersion, rated, commitment }: Setup, { clubId }: Seating): boolean {
  return listed && (rulesVersion >= 3 || rated === true || (commitment !== null && clubId === null));
}
