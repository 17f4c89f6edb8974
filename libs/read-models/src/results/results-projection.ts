import type { LogEvent } from '@rollbook/event-store';
import { RESULT_TYPES } from '../pending-result.js';
import { eachFact, factsIn, gamesIn, type Projection } from '../projection.js';
import { amended, type SeatRenamed } from '../seating.js';
import { idIn } from '../streams.js';
import type { Db } from '../tables.js';
import { writeSheets } from './club-sheets.js';
import { creditsOf, keptAfter, keptFrom, rowOf, type Holder, type KeptGame } from './kept-game.js';
import { recountTotals, ROWS_AT_ONCE } from './running-totals.js';

const withoutName = ({ own, memberId }: SeatRenamed): Holder => ({
  own,
  ...(memberId !== undefined && { memberId }),
});

/** Takes out all that these games were credited with, and credits them as they now stand. */
async function recount(db: Db, ids: string[], games: ReadonlyMap<string, KeptGame>): Promise<void> {
  const gone = await db.deleteFrom('results').where('game_id', 'in', ids).returningAll().execute();
  const rows = [...games].flatMap(([id, game]) => creditsOf(id, game));
  await recountTotals(db, gone, rows);
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE)
    await db
      .insertInto('results')
      .values(rows.slice(from, from + ROWS_AT_ONCE))
      .execute();
}

async function apply(db: Db, page: readonly LogEvent[]): Promise<void> {
  const everyFact = factsIn(page);
  await writeSheets(db, everyFact);
  const facts = everyFact.filter(({ type }) => RESULT_TYPES.has(type));
  const amendments = page.flatMap((event) => {
    const gameId = idIn(event.stream, 'names');
    return gameId === null ? [] : { gameId, event };
  });
  const ids = [...gamesIn(facts), ...amendments.map(({ gameId }) => gameId)];
  if (ids.length === 0) return;
  const stored = await db.deleteFrom('kept_games').where('id', 'in', ids).returningAll().execute();
  const games = new Map(stored.map(({ id, entry }) => [id, JSON.parse(entry) as KeptGame]));

  eachFact(facts, (fact) => {
    const was = fact.type === 'GameCreated' ? keptFrom(fact) : games.get(fact.gameId);
    if (was) games.set(fact.gameId, keptAfter(was, fact));
    if (fact.type === 'GameReopened') games.delete(fact.data.gameId);
  });
  // No event of a game changes its amendments, so these may come last.
  for (const { gameId, event } of amendments) {
    const was = games.get(gameId);
    if (was) games.set(gameId, { ...was, amendments: amended(was.amendments, event, withoutName) });
  }

  if (games.size > 0)
    await db
      .insertInto('kept_games')
      .values([...games].map(([id, game]) => rowOf(id, game)))
      .execute();
  if (stored.length + games.size > 0) await recount(db, ids, games);
}

/** The results of games with table dice, and the results and turns of clubs' games. */
export const RESULTS: Projection = {
  name: 'results',
  version: 4,
  tables: ['kept_games', 'results', 'running_totals', 'club_sheets', 'club_events'],
  migrations: {
    '001-listed': [`alter table results add column listed integer not null default 0`],
    '002-sheets': [
      `create table club_sheets (game_id text primary key, heading text not null, turns text not null)`,
      `create table club_events (
         game_id text not null, version integer not null, event text not null, primary key (game_id, version))`,
    ],
  },
  apply,
};
