// Keeps a table of its own from a server's public log: games and wins for each player.
//
//   node examples/wins.mjs SERVER FILE
//
// Each event is applied in one transaction with its cursor. So it can be stopped at any moment, and goes on from there.
import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const [server, file] = process.argv.slice(2);
if (!file || !/^https?:\/\//.test(server)) {
  console.error('Usage: node examples/wins.mjs http://HOST:PORT FILE');
  process.exit(2);
}

const db = new Database(file);
db.pragma('journal_mode = WAL');
db.exec(`
  create table if not exists progress (id integer primary key, cursor text);
  create table if not exists seats (game text, seat integer, player text, won integer, primary key (game, seat));
  create view if not exists wins as
    select player, count(distinct game) as games, sum(won) as wins from seats where won is not null group by player;`);

const run = (sql, ...values) => db.prepare(sql).run(...values);
const seat = (game, number, player) => run('insert into seats values (?, ?, ?, null)', game, number, player);

const apply = db.transaction(({ cursor, gameId, event: { type, data } }) => {
  if (type === 'GameCreated')
    data.seats.forEach(({ playerId }, number) => playerId && seat(gameId, number, playerId));
  if (type === 'SeatTaken') seat(gameId, data.seat, data.playerId);
  if (type === 'SeatLeft') run('delete from seats where game = ? and seat = ?', gameId, data.seat);
  if (type === 'GameReopened') run('delete from seats where game = ?', data.gameId);
  if (type === 'GameEnded' && data.winner !== null)
    run('update seats set won = seat = ? where game = ?', data.winner, gameId);
  run('replace into progress values (1, ?)', cursor);
});

async function follow() {
  // It reconnects by itself, below: the client would ask again from the cursor that it began with.
  const client = createClient({
    url: new URL('/graphql', server.replace(/^http/, 'ws')).href,
    webSocketImpl: WebSocket,
    retryAttempts: 0,
  });
  const query = 'subscription ($after: String) { log(after: $after) { cursor gameId event { type data } } }';
  const after = db.prepare('select cursor from progress').pluck().get();
  for await (const { data, errors } of client.iterate({ query, variables: { after } })) {
    if (errors) throw errors;
    apply(data.log);
    if (data.log.event.type === 'GameEnded' && data.log.event.data.winner !== null)
      console.log(`Counted game ${data.log.gameId}.`);
  }
}

for (;;) {
  const failure = await follow().catch((reason) => (Array.isArray(reason) ? reason[0] : reason));
  const { code, retryAfter = 1 } = failure?.extensions ?? {};
  console.error(`${failure?.message || 'The connection is lost.'} Trying again.`);
  // The log went back, and the table may hold what it has lost.
  if (code === 'CONFLICT') db.transaction(() => db.exec('delete from seats; delete from progress'))();
  await setTimeout(1000 * retryAfter);
}
