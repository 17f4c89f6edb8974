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
  /** For each seat that bears a member's name, the organiser who gave the member that name. */
  readonly namedBy: readonly (string | null)[];
}

/** The one event of a game's `names` stream. */
export interface SeatRenamed {
  readonly seat: number;
  readonly name: string;
  readonly own: boolean;
}

const textOrNull = (value: unknown): string | null => (typeof value === 'string' ? value : null);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Earlier releases stored the names alone. */
export function seatingIn({
  names,
  own,
  clubId,
  members,
  namedBy,
}: Readonly<Record<string, unknown>>): Seating {
  return {
    names: listOf(names).map(textOrNull),
    own: listOf(own).map(Number),
    clubId: textOrNull(clubId),
    members: listOf(members).map(textOrNull),
    namedBy: listOf(namedBy).map(textOrNull),
  };
}
