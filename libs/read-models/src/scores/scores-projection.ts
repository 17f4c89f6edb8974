import type { LogEvent } from '@rollbook/event-store';
import type { EventOf } from '@rollbook/game';
import { created, eachFact, factsIn, reseat, type Projection } from '../projection.js';
import type { Db, HighScoreRow, StatsRow } from '../tables.js';
import { boardOf, entryOf, type UnscoredGame } from './ranking.js';

type EndedGame = EventOf<'GameEnded'> & { readonly gameId: string };
type Win = Omit<HighScoreRow, 'wins' | 'place'> & { readonly turns: number };

const SCORING_TYPES = new Set(['GameCreated', 'SeatTaken', 'SeatLeft', 'GameEnded']);

function statsOf(
  { seats, tableDice, practice }: UnscoredGame,
  { data: { standings, winner } }: EndedGame,
): StatsRow[] {
  if (tableDice || practice || standings.every(({ turns }) => turns === 0)) return [];
  return seats.flatMap(({ playerId }, seat) => {
    if (playerId === null || seats.findIndex((other) => other.playerId === playerId) !== seat) return [];
    const { turns, busts, bestTurn } = standings[seat]!;
    return {
      player_id: playerId,
      games: 1,
      wins: winner === seat ? 1 : 0,
      turns,
      busts,
      best_turn: bestTurn,
    };
  });
}

function winsOf(entry: UnscoredGame, { gameId, at, data: { standings, winner, reason } }: EndedGame): Win[] {
  if (winner === null || entry.tableDice) return [];
  const { turns, score } = standings[winner]!;
  const board = boardOf(entry, reason, score);
  const { playerId } = entry.seats[winner]!;
  if (board === null || playerId === null) return [];
  return [
    {
      preset: entry.preset,
      board,
      player_id: playerId,
      turns,
      achieved_at: at,
      game_id: entry.listed ? gameId : null,
    },
  ];
}

async function addStats(db: Db, row: StatsRow): Promise<void> {
  await db
    .insertInto('player_stats')
    .values(row)
    .onConflict((conflict) =>
      conflict.column('player_id').doUpdateSet((eb) => ({
        games: eb('player_stats.games', '+', row.games),
        wins: eb('player_stats.wins', '+', row.wins),
        turns: eb('player_stats.turns', '+', row.turns),
        busts: eb('player_stats.busts', '+', row.busts),
        best_turn: eb
          .case()
          .when('player_stats.best_turn', '>', row.best_turn)
          .then(eb.ref('player_stats.best_turn'))
          .else(eb.ref('excluded.best_turn'))
          .end(),
      })),
    )
    .execute();
}

async function addWin(db: Db, { turns, ...win }: Win): Promise<void> {
  const { preset, board, player_id } = win;
  const held = await db
    .selectFrom('high_scores')
    .selectAll()
    .where((eb) => eb.and({ preset, board, player_id }))
    .executeTakeFirst();
  const wins = (held?.wins ?? 0) + 1;
  const place = board === 'SOLO' ? turns : -wins;
  const row = held && held.place <= place ? { ...held, wins } : { ...win, wins, place };
  await db
    .insertInto('high_scores')
    .values(row)
    .onConflict((conflict) => conflict.columns(['preset', 'board', 'player_id']).doUpdateSet(row))
    .execute();
}

async function apply(db: Db, page: readonly LogEvent[]): Promise<void> {
  const facts = factsIn(page).filter((fact) => SCORING_TYPES.has(fact.type));
  if (facts.length === 0) return;
  const ids = [...new Set(facts.map((fact) => fact.gameId))];
  const stored = await db.deleteFrom('unscored_games').where('id', 'in', ids).returningAll().execute();
  const entries = new Map(stored.map(({ id, entry }) => [id, JSON.parse(entry) as UnscoredGame]));
  const stats: StatsRow[] = [];
  const wins: Win[] = [];

  eachFact(facts, (fact) => {
    const entry = fact.type === 'GameCreated' ? entryOf(fact.data) : created(entries.get(fact.gameId));
    entries.set(fact.gameId, entry);
    if (fact.type === 'SeatTaken' || fact.type === 'SeatLeft') {
      const playerId = fact.type === 'SeatTaken' ? fact.data.playerId : null;
      entries.set(fact.gameId, { ...entry, seats: reseat(entry.seats, fact.data.seat, playerId) });
    } else if (fact.type === 'GameEnded') {
      stats.push(...statsOf(entry, fact));
      wins.push(...winsOf(entry, fact));
      entries.delete(fact.gameId);
    }
  });

  for (const row of stats) await addStats(db, row);
  for (const win of wins) await addWin(db, win);
  const unscored = [...entries].map(([id, entry]) => ({ id, entry: JSON.stringify(entry) }));
  if (unscored.length > 0) await db.insertInto('unscored_games').values(unscored).execute();
}

/** Each player's statistics with server dice, and the high scores. */
export const SCORES: Projection = {
  name: 'scores',
  version: 3,
  tables: ['unscored_games', 'player_stats', 'high_scores'],
  apply,
};
