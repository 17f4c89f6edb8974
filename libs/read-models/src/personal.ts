import { ERASED, type ChangeText, type Fields, type MapPersonal } from '@rollbook/event-store';
import { seatingIn } from './seating.js';
import { idIn } from './streams.js';

/** How a name that has been erased is shown. */
export const ERASED_NAME = '(erased)';

export const shownName = (name: string): string => (name === ERASED ? ERASED_NAME : name);

/** An erasure's reason is kept for good, so it must hold none of the names. */
export function withoutNames(reason: string | undefined, names: readonly string[]): string | undefined {
  const literals = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return reason?.replace(
    new RegExp(`(?<![\\p{L}\\p{N}])(?:${literals.join('|')})(?![\\p{L}\\p{N}])`, 'giu'),
    ERASED_NAME,
  );
}

interface Parts {
  readonly data: Fields;
  readonly meta: Fields;
}

const ids = (...values: unknown[]): string[] => [
  ...new Set(values.flat().filter((id) => typeof id === 'string')),
];

/** Who owns a text, and who owned it in an earlier release if that differs. */
type Owners = readonly [owners: readonly string[], formerOwners?: readonly string[]];

function changed(fields: Fields, keys: readonly string[], owners: Owners, change: ChangeText): Fields {
  const texts = Object.entries(fields).filter(
    ([key, text]) => keys.includes(key) && typeof text === 'string',
  );
  return {
    ...fields,
    ...Object.fromEntries(texts.map(([key, text]) => [key, change(text as string, ...owners)])),
  };
}

/** A receipt holds a hash of the request, by which a guess at a name could be checked. */
function withReceipt(meta: Fields, owners: Owners, change: ChangeText): Fields {
  return meta.receipt
    ? { ...meta, receipt: changed(meta.receipt as Fields, ['request'], owners, change) }
    : meta;
}

function inSeating({ data, meta }: Parts, change: ChangeText): Partial<Parts> | null {
  const { names, own, clubId, members } = seatingIn(meta);
  if (names.every((name) => name === null)) return null;
  const by = data.creator ?? meta.by;
  function ownersOf(seat: number): Owners {
    if (clubId === null) return [ids(by)];
    const person = members[seat] ?? (own.includes(seat) && by);
    return [ids(clubId, person), ids(by, members[seat], (meta.namedBy as unknown[] | undefined)?.[seat])];
  }
  const given = names.map((name, seat) => (name === null ? null : change(name, ...ownersOf(seat))));
  const ofRequest: Owners = clubId === null ? [ids(by)] : [ids(clubId, data.creator), ids(by)];
  return { meta: withReceipt({ ...meta, names: given }, ofRequest, change) };
}

/** In a club, a tournament or a renamed seat. Earlier releases stored no club's id with a renaming. */
function ownersIn(stream: string, { data, meta }: Parts): Owners {
  const [club, member] = [
    ids(idIn(stream, 'club'), data.clubId, meta.clubId),
    ids(data.memberId, meta.memberId),
  ];
  const giver = ids(meta.by, member);
  return club.length + member.length > 0 ? [ids(club, member, meta.playerId), giver] : [giver];
}

/** An import holds its members by their ids, and its guests by name. */
function inImport({ data }: Parts, change: ChangeText): Partial<Parts> | null {
  if (!Array.isArray(data.games)) return null;
  const games = (data.games as { seats: Fields[] }[]).map((game) => ({
    ...game,
    seats: game.seats.map((seat) =>
      'guest' in seat ? changed(seat, ['guest'], [ids(data.clubId)], change) : seat,
    ),
  }));
  return { data: { ...data, games } };
}

function partsOf(
  stream: string,
  type: string,
  { data, meta }: Parts,
  change: ChangeText,
): Partial<Parts> | null {
  if (idIn(stream, 'game') !== null) {
    if (type === 'GameCreated' || type === 'SeatAdded') return inSeating({ data, meta }, change);
    return type === 'GameEnded' && meta.about
      ? { meta: changed(meta, ['reason'], [ids(meta.about)], change) }
      : null;
  }
  if (idIn(stream, 'import') !== null) return inImport({ data, meta }, change);
  const [playerId, clubId] = [idIn(stream, 'player'), idIn(stream, 'club')];
  // Why a player was erased must outlast them.
  if (playerId !== null && type !== 'PlayerErased')
    return { data: changed(data, ['name', 'deviceName', 'reason', 'subscription'], [[playerId]], change) };
  if (clubId !== null && type.startsWith('Organiser') && data.reason !== undefined)
    return { data: changed(data, ['reason'], [ids(clubId, data.playerId)], change) };
  if ((clubId ?? idIn(stream, 'names') ?? idIn(stream, 'tournament')) === null) return null;
  const owners = ownersIn(stream, { data, meta });
  return { data: changed(data, ['name'], owners, change), meta: withReceipt(meta, owners, change) };
}

/**
 * Every place where a name is stored. In a club, its owners are the club and the person whom it names. Elsewhere its
 * owner is the player who gave it. None is in a game's hashed data. These places and owners are part of the stored
 * format.
 */
export const mapPersonal: MapPersonal = (stream, event, change) => {
  const parts = partsOf(stream, event.type, event as unknown as Parts, change);
  return parts ? { ...event, ...parts } : event;
};
