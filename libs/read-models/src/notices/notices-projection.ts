import type { LogEvent } from '@rollbook/event-store';
import { eachFact, factsIn, gamesIn, type Projection } from '../projection.js';
import { idIn } from '../streams.js';
import type { Db } from '../tables.js';
import { GameNotices, type NoticedGame } from './game-notices.js';
import { gameOfNotice, type NoticeRow } from './notice.js';

declare module '../tables.js' {
  interface ReadTables {
    /** `entry` is JSON: NoticedGame. */
    noticed_games: { id: string; entry: string };
    notices: NoticeRow;
    /** Those who may have a device that takes pushes. Their own streams say which. */
    pushed_players: { player_id: string };
  }
}

/** Within every database's limit on the parameters of a statement. */
const ROWS_AT_ONCE = 1000;

function* inBatches<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) yield rows.slice(from, from + ROWS_AT_ONCE);
}

const noticesIn = ({ stream, data }: LogEvent): string[] =>
  idIn(stream, 'inbox') !== null && Array.isArray(data.ids) ? (data.ids as string[]) : [];

/** Every player whom these games or these events name. */
function playersIn(games: readonly NoticedGame[], events: readonly LogEvent[]): string[] {
  const seated = games.flatMap(({ seats }) => seats.flatMap((seat) => seat.playerId ?? []));
  return [...new Set([...seated, ...events.flatMap(({ meta }) => (meta.people ?? []) as string[])])];
}

async function applyToGames(db: Db, events: readonly LogEvent[]): Promise<void> {
  const ids = [...new Set([...gamesIn(factsIn(events)), ...events.flatMap(noticesIn).map(gameOfNotice)])];
  const pushed = new Set<string>();
  const games = new Map(ids.map((id) => [id, new GameNotices(null, [], pushed)]));
  for (const batch of inBatches(ids)) {
    const entries = await db.deleteFrom('noticed_games').where('id', 'in', batch).returningAll().execute();
    for (const { id, entry } of entries) games.get(id)!.game = JSON.parse(entry) as NoticedGame;
    const rows = await db.deleteFrom('notices').where('game_id', 'in', batch).returningAll().execute();
    for (const row of rows) games.get(row.game_id)!.rows.push(row);
  }
  const kept = [...games.values()].flatMap(({ game }) => game ?? []);
  for (const batch of inBatches(playersIn(kept, events)))
    for (const row of await db
      .selectFrom('pushed_players')
      .selectAll()
      .where('player_id', 'in', batch)
      .execute())
      pushed.add(row.player_id);

  for (const event of events) {
    const change = event.type === 'NoticesRead' ? 'read' : 'sent';
    for (const id of noticesIn(event)) games.get(gameOfNotice(id))![change](idIn(event.stream, 'inbox')!, id);
    eachFact(factsIn([event]), (fact) => {
      games.get(fact.gameId)!.hear(fact);
      if (fact.type === 'GameReopened') games.get(fact.data.gameId)!.rows = [];
    });
  }

  const entries = [...games].flatMap(([id, { game }]) => (game ? { id, entry: JSON.stringify(game) } : []));
  for (const batch of inBatches(entries)) await db.insertInto('noticed_games').values(batch).execute();
  for (const batch of inBatches([...games.values()].flatMap(({ rows }) => rows)))
    await db.insertInto('notices').values(batch).execute();
}

async function apply(db: Db, page: readonly LogEvent[]): Promise<void> {
  let from = 0;
  for (const [index, { stream, type, data }] of page.entries()) {
    const player_id = idIn(stream, 'player');
    const stops = type === 'PlayerErased' || (type === 'PushEnded' && data.last === true);
    if (player_id === null || (type !== 'PushSubscribed' && !stops)) continue;
    await applyToGames(db, page.slice(from, index));
    from = index;
    await db.deleteFrom('pushed_players').where('player_id', '=', player_id).execute();
    if (!stops) await db.insertInto('pushed_players').values({ player_id }).execute();
  }
  await applyToGames(db, page.slice(from));
}

/** Each player's inbox. */
export const NOTICES: Projection = {
  name: 'notices',
  version: 1,
  tables: ['noticed_games', 'notices', 'pushed_players'],
  migrations: {
    '001-tables': [
      `create table noticed_games (id text primary key, entry text not null)`,
      `create table notices (
         player_id text not null, game_id text not null, kind text not null, version integer not null,
         at text not null, preset text not null, move_seconds integer, other_id text, won integer,
         seen integer not null, push_at text, primary key (game_id, player_id, kind))`,
      `create index notices_by_player on notices (player_id, at)`,
      `create index notices_to_push on notices (push_at) where push_at is not null`,
      `create table pushed_players (player_id text primary key)`,
    ],
  },
  apply,
};
