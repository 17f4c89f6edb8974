import type { LogEvent } from '@rollbook/event-store';
import { later, patienceOf, restartsClock, type GameStatus, type SeatSetup } from '@rollbook/game';
import {
  created,
  eachFact,
  factsIn,
  gamesIn,
  reseat,
  type GameFact,
  type Projection,
} from '../projection.js';
import { isListed, seatingIn } from '../seating.js';
import { flag, type Db, type Flag } from '../tables.js';

export interface GameRow {
  id: string;
  /** The order of creation in the log. */
  number: number;
  preset: string;
  status: GameStatus;
  listed: Flag;
  /** It has been reopened as another game, or dropped by its tournament, and is in nobody's list. */
  withdrawn: Flag;
  creator: string;
  club_id: string | null;
  created_at: string;
  /** JSON: SeatSetup[], with those who have joined. */
  seats: string;
  /** JSON: Setup.keptFor. */
  kept_for: string | null;
  /** It waits, and has a seat that anyone may take. */
  open: Flag;
  /** A player's id, BOT, or null while nobody has the turn. */
  waits_for: string | null;
  /** The time of its latest event. */
  moved_at: string;
  move_seconds: number | null;
  idle_seconds: number | null;
  /** When it stops waiting for its start or for a person. */
  deadline: string | null;
}

/** A player's part in a game: a seat, a seat that is kept for them, or having created it. */
export interface MemberRow {
  player_id: string;
  game_number: number;
  seated: Flag;
  /** Follows the game's status, so that counting these reads none of a player's history. */
  unfinished: Flag;
  /** A seat is kept for them, and they have yet to answer. */
  challenged: Flag;
}

declare module '../tables.js' {
  interface ReadTables {
    games: GameRow;
    members: MemberRow;
  }
}

/** `waits_for` when the turn is the computer's. No player has this id. */
const BOT = 'BOT';

const seatsIn = (row: GameRow): SeatSetup[] => JSON.parse(row.seats) as SeatSetup[];

const keptIn = ({ kept_for }: Pick<GameRow, 'kept_for'>): (string | null)[] =>
  JSON.parse(kept_for ?? '[]') as (string | null)[];

function seating(
  row: Pick<GameRow, 'kept_for'>,
  seats: readonly SeatSetup[],
): Pick<GameRow, 'seats' | 'open'> {
  return {
    seats: JSON.stringify(seats),
    open: flag(
      seats.some(({ kind, playerId }, seat) => kind === 'OPEN' && playerId === null && !keptIn(row)[seat]),
    ),
  };
}

function change(row: GameRow, { type, data, meta }: GameFact): Partial<GameRow> {
  switch (type) {
    case 'SeatTaken':
      return seating(row, reseat(seatsIn(row), data.seat, data.playerId));
    case 'SeatLeft':
      return seating(row, reseat(seatsIn(row), data.seat, null));
    case 'SeatAdded':
      return seating(row, [...seatsIn(row), { kind: 'LOCAL', playerId: row.creator, level: null }]);
    case 'TurnStarted':
    case 'MoveUndone':
      return { status: 'PLAYING', waits_for: seatsIn(row)[data.seat]!.playerId ?? BOT };
    case 'GameEnded':
      return { status: 'FINISHED', open: 0, waits_for: null, withdrawn: flag(meta.calledOff === true) };
    default:
      return {};
  }
}

function deadlineAfter(row: GameRow, { type, at, data }: GameFact): string | null {
  if (type === 'ClockExtended') return row.deadline && later(row.deadline, data.milliseconds);
  if (!restartsClock(type)) return row.deadline;
  if (row.status === 'FINISHED' || row.waits_for === BOT) return null;
  const limits = { moveSeconds: row.move_seconds, idleSeconds: row.idle_seconds ?? undefined };
  const seconds = patienceOf(limits, row.status === 'PLAYING');
  return seconds === null ? null : later(at, 1000 * seconds);
}

function membersOf(row: GameRow): MemberRow[] {
  const seated = new Set(seatsIn(row).flatMap((seat) => seat.playerId ?? []));
  const challenged =
    row.status === 'WAITING' ? keptIn(row).flatMap((id) => (id === null || seated.has(id) ? [] : id)) : [];
  return [...new Set([row.creator, ...seated, ...challenged])].map((id) => ({
    player_id: id,
    game_number: row.number,
    seated: flag(seated.has(id)),
    // Or others could use up a player's allowance of unfinished games.
    unfinished: flag(row.status !== 'FINISHED' && !challenged.includes(id)),
    challenged: flag(challenged.includes(id)),
  }));
}

async function apply(db: Db, page: readonly LogEvent[]): Promise<void> {
  const facts = factsIn(page);
  if (facts.length === 0) return;
  const ids = gamesIn(facts);
  const stored = await db.selectFrom('games').selectAll().where('id', 'in', ids).execute();
  const newest = await db
    .selectFrom('games')
    .select('number')
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  const rows = new Map(stored.map((row) => [row.id, row]));
  const reseated = new Set<GameRow>();
  // Whoever entered a stated result did not play it.
  const stated = new Set<GameRow>();
  let number = newest?.number ?? 0;

  eachFact(facts, (fact) => {
    if (fact.type === 'GameCreated') {
      const { preset, creator, seats, moveSeconds, idleSeconds } = fact.data;
      const kept_for = fact.data.keptFor ? JSON.stringify(fact.data.keptFor) : null;
      rows.set(fact.gameId, {
        id: fact.gameId,
        number: ++number,
        preset,
        status: 'WAITING',
        listed: flag(isListed(fact.data, seatingIn(fact.meta))),
        withdrawn: 0,
        creator,
        club_id: seatingIn(fact.meta).clubId,
        created_at: fact.at,
        kept_for,
        ...seating({ kept_for }, seats),
        waits_for: null,
        moved_at: fact.at,
        move_seconds: moveSeconds,
        idle_seconds: idleSeconds ?? null,
        deadline: null,
      });
    }
    const row = created(rows.get(fact.gameId));
    const changed = change(row, fact);
    Object.assign(row, changed, { moved_at: fact.at });
    row.deadline = deadlineAfter(row, fact);
    if (changed.seats || fact.type === 'GameCreated' || fact.type === 'GameEnded') reseated.add(row);
    if (fact.type === 'GameEnded' && fact.data.reason === 'STATED') stated.add(row);
    // A game that was reopened keeps its row, which says that it ended, but is in nobody's list.
    const old = fact.type === 'GameReopened' && rows.get(fact.data.gameId);
    if (!old) return;
    old.withdrawn = 1;
    reseated.add(old);
  });

  await db
    .insertInto('games')
    .values([...rows.values()])
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((eb) => ({
        status: eb.ref('excluded.status'),
        withdrawn: eb.ref('excluded.withdrawn'),
        seats: eb.ref('excluded.seats'),
        open: eb.ref('excluded.open'),
        waits_for: eb.ref('excluded.waits_for'),
        moved_at: eb.ref('excluded.moved_at'),
        deadline: eb.ref('excluded.deadline'),
      })),
    )
    .execute();
  if (reseated.size === 0) return;
  await db
    .deleteFrom('members')
    .where(
      'game_number',
      'in',
      [...reseated].map((row) => row.number),
    )
    .execute();
  const members = [...reseated].filter((row) => !row.withdrawn && !stated.has(row)).flatMap(membersOf);
  if (members.length > 0) await db.insertInto('members').values(members).execute();
}

/** The game list, the lobby, each player's history, and whose move each game waits for. */
export const GAMES: Projection = { name: 'games', version: 4, tables: ['games', 'members'], apply };
