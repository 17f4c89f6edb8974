import { resultOf, type EventOf, type GameResult, type Standing } from '@rollbook/game';
import { pendingAfter, pendingFrom, type PendingResult } from '../pending-result.js';
import type { GameFact } from '../projection.js';
import { isListed, NO_AMENDMENTS, seatingIn, type Amendments, type SeatRenamed } from '../seating.js';
import { flag, type Flag } from '../tables.js';

/** A game that has table dice or belongs to a club. Such a result can change later, so each game is kept. */
export interface KeptGameRow {
  id: string;
  club_id: string | null;
  /** UNCOUNTED was played, and is struck out or has no result. UNPLAYED ended before any turn was over, or its import was taken back. */
  status: 'UNFINISHED' | 'COUNTED' | 'UNCOUNTED' | 'UNPLAYED';
  /** Empty until it ends. */
  played_at: string;
  /** JSON: KeptGame. */
  entry: string;
}

/** A seat that is credited with one of those games. */
export interface ResultRow {
  game_id: string;
  seat: number;
  club_id: string | null;
  member_id: string | null;
  /** The player whose statistics it counts in. */
  player_id: string | null;
  listed: Flag;
  /** The date on which it counts. */
  finished_at: string;
  score: number;
  won: Flag;
  turns: number;
  busts: number;
  best_turn: number;
}

declare module '../tables.js' {
  interface ReadTables {
    kept_games: KeptGameRow;
    results: ResultRow;
  }
}

/** Whom a seat is credited to, without their name. */
export type Holder = Pick<SeatRenamed, 'own' | 'memberId'>;

/** A game whose result can change after its end: one with table dice, or a club's. */
export interface KeptGame extends PendingResult {
  readonly clubId: string | null;
  readonly listed: boolean;
  readonly holders: readonly Holder[];
  readonly amendments: Amendments<Holder>;
  readonly ending: {
    readonly at: string;
    readonly result: GameResult | null;
    readonly standings: readonly Standing[];
  } | null;
}

function holderOf({ meta }: GameFact, seat: number): Holder {
  const { names, own, members } = seatingIn(meta);
  return { own: names[seat] == null || own.includes(seat), memberId: members[seat] ?? null };
}

/** Undefined for any other game. */
export function keptFrom(fact: EventOf<'GameCreated'> & GameFact): KeptGame | undefined {
  const pending = pendingFrom(fact);
  const seating = seatingIn(fact.meta);
  const { clubId } = seating;
  if (!pending.terms.onTotals && clubId === null) return undefined;
  const holders = pending.seats.map((_, seat) => holderOf(fact, seat));
  return {
    ...pending,
    clubId,
    listed: isListed(fact.data, seating),
    holders,
    amendments: NO_AMENDMENTS,
    ending: null,
  };
}

export function keptAfter(was: KeptGame, fact: GameFact): KeptGame {
  const game = pendingAfter(was, fact);
  if (fact.type === 'SeatAdded')
    return { ...game, holders: [...game.holders, holderOf(fact, fact.data.seat)] };
  if (fact.type !== 'GameEnded') return game;
  return {
    ...game,
    ending: { at: game.playedAt ?? fact.at, result: resultOf(game, fact), standings: fact.data.standings },
  };
}

function statusOf({ ending, amendments }: KeptGame): KeptGameRow['status'] {
  if (!ending) return 'UNFINISHED';
  if (amendments.takenBack) return 'UNPLAYED';
  if (ending.result && !amendments.struckOut) return 'COUNTED';
  return ending.result || ending.standings.some(({ busts, bestTurn }) => busts + bestTurn > 0)
    ? 'UNCOUNTED'
    : 'UNPLAYED';
}

export function rowOf(id: string, game: KeptGame): KeptGameRow {
  const { clubId, ending } = game;
  return {
    id,
    club_id: clubId,
    status: statusOf(game),
    played_at: ending?.at ?? '',
    entry: JSON.stringify(game),
  };
}

/** A row for each seat that is credited with the game. */
export function creditsOf(id: string, game: KeptGame): ResultRow[] {
  const { ending, amendments, seats, terms } = game;
  if (!ending?.result || amendments.struckOut) return [];
  const { result, standings } = ending;
  const credited = game.holders.flatMap((holder, seat) =>
    result.seats[seat]!.credited
      ? { ...holder, ...amendments.seats[seat], seat, playerId: seats[seat]!.playerId }
      : [],
  );
  return credited.map((holder) => {
    const { seat, memberId = null, playerId } = holder;
    const { score, turns, busts, bestTurn } = standings[seat]!;
    // Nobody is credited twice. With table dice, a player's seat is the first that bears their own name.
    const ofMember = credited.find((each) => each.memberId === memberId) === holder;
    const ofPlayer =
      terms.onTotals &&
      !terms.stated &&
      credited.find((each) => each.own && each.playerId === playerId) === holder;
    return {
      game_id: id,
      seat,
      club_id: game.clubId,
      member_id: ofMember ? memberId : null,
      player_id: ofPlayer ? playerId : null,
      listed: flag(game.listed),
      finished_at: result.playedAt,
      ...{ score, won: flag(seat === result.winner), turns, busts, best_turn: bestTurn },
    };
  });
}
