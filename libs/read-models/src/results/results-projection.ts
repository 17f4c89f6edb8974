import type { LogEvent } from '@rollbook/event-store';
import { diceSourceOf, type EventOf } from '@rollbook/game';
import { eachFact, factsIn, gamesIn, type GameFact, type Projection } from '../projection.js';
import { seatingIn, type SeatRenamed } from '../seating.js';
import { idIn } from '../streams.js';
import { flag, type Db, type ResultRow } from '../tables.js';
import { count } from './running-totals.js';

const RESULT_TYPES = new Set([
  'GameCreated',
  'SeatAdded',
  'SeatTaken',
  'SeatLeft',
  'GameEnded',
  'GameReopened',
]);
/** So that one statement stays within every database's limit on parameters. */
const ROWS_AT_ONCE = 1000;

function seatRow(
  { gameId, meta }: GameFact,
  seat: number,
  holder: string | null,
  keeper: string | null,
): ResultRow {
  const { names, own, clubId, members } = seatingIn(meta);
  return {
    game_id: gameId,
    seat,
    club_id: clubId,
    member_id: members[seat] ?? null,
    keeper,
    holder,
    own: flag(names[seat] == null || own.includes(seat)),
    player_id: null,
    finished_at: null,
    ...{ score: 0, won: 0, turns: 0, busts: 0, best_turn: 0 },
  };
}

function ended(
  rows: readonly ResultRow[],
  { at, data: { standings, winner, reason } }: EventOf<'GameEnded'>,
): ResultRow[] {
  const stopped = winner === null && (reason === 'STOPPED' || reason === 'OPERATOR');
  // Called off, or started by mistake and stopped before any turn was over.
  if (standings.every(({ turns, busts, bestTurn }) => turns === 0 || (stopped && busts + bestTurn === 0)))
    return [];
  return rows.map((row) => {
    const { score, turns, busts, bestTurn } = standings[row.seat]!;
    return {
      ...row,
      finished_at: at,
      score,
      won: flag(row.seat === winner),
      turns,
      busts,
      best_turn: bestTurn,
    };
  });
}

/** A game's rows after one of its events. A game that has none is not this projection's. */
function rowsAfter(rows: readonly ResultRow[], fact: GameFact): readonly ResultRow[] {
  if (fact.type === 'GameCreated') {
    const keeper = diceSourceOf(fact.data) === 'TABLE' ? fact.data.creator : null;
    if (keeper === null && seatingIn(fact.meta).clubId === null) return [];
    return fact.data.seats.map(({ playerId }, seat) => seatRow(fact, seat, playerId, keeper));
  }
  if (rows.length === 0) return rows;
  switch (fact.type) {
    case 'SeatAdded':
      return [...rows, seatRow(fact, fact.data.seat, rows[0]!.keeper, rows[0]!.keeper)];
    case 'SeatTaken':
    case 'SeatLeft': {
      const holder = fact.type === 'SeatTaken' ? fact.data.playerId : null;
      return rows.with(fact.data.seat, { ...rows[fact.data.seat]!, holder });
    }
    case 'GameEnded':
      return ended(rows, fact);
    default:
      return rows;
  }
}

/** With table dice, a player's result is that of their first seat that bears their own name. */
function credited(row: ResultRow, _: number, rows: readonly ResultRow[]): ResultRow {
  const theirs = rows.find(({ holder, own }) => holder === row.holder && own === 1);
  return {
    ...row,
    player_id: theirs === row && row.keeper !== null && row.finished_at !== null ? row.holder : null,
  };
}

async function apply(db: Db, page: readonly LogEvent[]): Promise<void> {
  const facts = factsIn(page).filter(({ type }) => RESULT_TYPES.has(type));
  const renamings = page.flatMap(({ stream, data }) => {
    const gameId = idIn(stream, 'names');
    return gameId === null ? [] : { ...(data as unknown as SeatRenamed), gameId };
  });
  const ids = [...gamesIn(facts), ...renamings.map(({ gameId }) => gameId)];
  if (ids.length === 0) return;
  const games = new Map<string, readonly ResultRow[]>();
  const rowsOf = (id: string): readonly ResultRow[] => games.get(id) ?? [];
  const stored = await db.deleteFrom('results').where('game_id', 'in', ids).returningAll().execute();
  for (const row of stored.toSorted((a, b) => a.seat - b.seat))
    games.set(row.game_id, [...rowsOf(row.game_id), row]);

  const counted: [row: ResultRow, sign: 1 | -1][] = [];
  eachFact(facts, (fact) => {
    games.set(fact.gameId, rowsAfter(rowsOf(fact.gameId), fact));
    if (fact.type === 'GameEnded') for (const row of rowsOf(fact.gameId)) counted.push([row, 1]);
    if (fact.type !== 'GameReopened') return;
    for (const row of rowsOf(fact.data.gameId)) counted.push([row, -1]);
    games.delete(fact.data.gameId);
  });
  // A seat is renamed after it is made, and nothing else changes `own`, so these may come last.
  for (const { gameId, seat, own } of renamings)
    games.set(
      gameId,
      rowsOf(gameId).map((row) => (row.seat === seat ? { ...row, own: flag(own) } : row)),
    );

  for (const [row, sign] of counted) await count(db, row, sign);
  const rows = [...games.values()].flatMap((each) => each.map(credited));
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE)
    await db
      .insertInto('results')
      .values(rows.slice(from, from + ROWS_AT_ONCE))
      .execute();
}

/** The results of games with table dice, and of clubs' games. */
export const RESULTS: Projection = {
  name: 'results',
  version: 1,
  tables: ['results', 'running_totals'],
  apply,
};
