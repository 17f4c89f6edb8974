import type { Game } from '@rollbook/game';
import { isListed, seatingIn, streams, type Seating } from '@rollbook/read-models';
import type { DomainError, Stream } from '../platform/offline.js';
import { advanceIfSound, damagedFrom, newerRules } from './damage.js';
import { metaOf, recordedOf } from './stored-record.js';

/** A game's place in a tournament. Rounds count from 1, and tables from 0. */
export interface Fixture {
  readonly tournamentId: string;
  readonly round: number;
  readonly table: number;
}

/** A game folded up to some version. */
export interface StoredGame {
  readonly id: string;
  readonly game: Game;
  /** The game as it stood after every so many events, so that no earlier position is far to seek. */
  readonly snapshots: readonly Game[];
  /** Of the latest event, as is `at`. */
  readonly hash: string;
  readonly at: string;
  readonly seating: Seating;
  /** Whether the public may find it. Read this, and not its setup. */
  readonly listed: boolean;
  /** The players who have given up a seat. */
  readonly departed: readonly string[];
  /** Those of them whom the creator removed. */
  readonly removed: readonly string[];
  readonly fixture: Fixture | null;
  /** By seat, the players who are told of a club's pairing. */
  readonly called: readonly (string | null)[];
  /** Its tournament has dropped it. */
  readonly calledOff: boolean;
  /** The game that it is a rematch of. */
  readonly rematchOf: string | null;
  /** Its own id, unless it carries on an earlier sheet of the same night, whose scorers it keeps. */
  readonly firstSheet: string;
  /** Its latest stated turn, if a scorer entered that. */
  readonly scored: { readonly by: string; readonly points: number; readonly at: string } | null;
}

export interface FoundGame {
  readonly id: string;
  /** The game up to any fault; null if that is in its first event. */
  readonly stored: StoredGame | null;
  readonly fault: DomainError | null;
}

const EVENTS_IN_A_SNAPSHOT = 50;

/** The latest state at hand that is not past a version. Null is before the first event. */
export function snapshotAt(stored: StoredGame | null, version: number): Game | null {
  if (stored && version >= stored.game.version) return stored.game;
  return stored?.snapshots[Math.floor(version / EVENTS_IN_A_SNAPSHOT) - 1] ?? null;
}

/** A game that was reopened keeps its first date. */
export const finishedAt = ({ game, at }: StoredGame): string | null =>
  game.phase === 'FINISHED' ? (game.playedAt ?? at) : null;

const NIGHT_MS = 12 * 60 * 60 * 1000;

/** Whether a game is in play, or ended so lately that the same people are still at its table. */
export const isTonights = ({ game, at }: StoredGame, now: string): boolean =>
  game.phase !== 'FINISHED' || Date.parse(now) - Date.parse(at) < NIGHT_MS;

/** Whether an event has the seating beside it. */
export const isSeating = ({ type }: { readonly type: string }): boolean =>
  type === 'GameCreated' || type === 'SeatAdded';

export const gameStream = (id: string): Stream<StoredGame | null> => ({
  name: streams.game(id),
  initial: null,
  evolve(from, stored) {
    const event = recordedOf(stored);
    const next = advanceIfSound(from?.game ?? null, event);
    if (!next) throw newerRules(event) ?? damagedFrom((from?.game.version ?? 0) + 1);
    const seating = from && !isSeating(event) ? from.seating : seatingIn(stored.meta);
    const departed = from?.departed ?? [];
    const leaver = event.type === 'SeatLeft' && from?.game.seats[event.data.seat]?.playerId;
    const { hash, at } = event;
    const { fixture = from?.fixture ?? null, rematchOf = from?.rematchOf ?? null, removed } = metaOf(stored);
    // A pairing from before rules version 3 does not say in its events that it is one.
    const game = fixture && !from ? { ...next, terms: { ...next.terms, fixedSeats: true } } : next;
    const { firstSheet = from?.firstSheet ?? id, scorer } = metaOf(stored);
    const stated =
      event.type === 'TurnStated' && scorer ? { by: scorer, points: event.data.points, at } : null;
    const earlier = from?.snapshots ?? [];
    const snapshots = game.version % EVENTS_IN_A_SNAPSHOT === 0 ? [...earlier, game] : earlier;
    return {
      id,
      game,
      snapshots,
      hash,
      at,
      seating,
      listed: from?.listed ?? isListed(game.setup, seating),
      fixture,
      called: from?.called ?? metaOf(stored).called ?? [],
      calledOff: metaOf(stored).calledOff ?? false,
      rematchOf,
      firstSheet,
      scored: event.type === 'TurnStated' ? stated : (from?.scored ?? null),
      departed: leaver ? [...new Set([...departed, leaver])] : departed,
      removed: leaver && removed ? [...from.removed, leaver] : (from?.removed ?? []),
    };
  },
  weigh: (stored) =>
    30 + (!stored ? 0 : stored.game.sheet ? 4 * stored.game.version : 10 * stored.snapshots.length),
});
