import { cpSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Piscina } from 'piscina';
import { SocketLine } from './lines.mjs';
import { scratchFolder } from './measured-process.mjs';
import { choose } from './play.mjs';
import { RollbookTable, startRollbook } from './rollbook.mjs';

/** Played solo, these are the shortest games that are ranked. */
export const STORED_PRESET = 'farkle-tavern';
const GAMES_FOR_EACH_PLAYER = 10;
const THREADS = Math.min(availableParallelism(), 4);

export async function signUp(folder, count) {
  const node = await startRollbook(folder);
  const ids = [];
  while (ids.length < count) ids.push((await node.signUp()).player.id);
  await node.stop();
  return ids;
}

/** Or the server under test would audit every added game, and read the log for its other reactions. */
export async function catchUpReactions(folder) {
  const database = new Sqlite(join(folder, 'rollbook.db'));
  database.exec(`delete from reaction_checkpoints where reaction = 'audits'`);
  const node = await startRollbook(folder);
  const level = database
    .prepare(
      `select sum(reaction = 'bots') and min(position + 0) = (select max(position) from events) from reaction_checkpoints`,
    )
    .pluck();
  while (!level.get()) await setTimeout(250);
  await node.stop();
  database.close();
}

/** Ten games for each entry of `playerIds`, and then the projections. */
export async function addGames(folder, playerIds) {
  const filename = new URL('./stored-games.mjs', import.meta.url).href;
  const pool = new Piscina({ filename, minThreads: THREADS, maxThreads: THREADS });
  const seats = Array(GAMES_FOR_EACH_PLAYER).fill(playerIds).flat();
  const shares = Array.from({ length: THREADS }, (_, thread) => {
    const share = seats.filter((_, index) => index % THREADS === thread);
    return pool.run({ folder, preset: STORED_PRESET, playerIds: share }, { name: 'storeGames' });
  });
  const added = (await Promise.all(shares)).flat();
  await pool.run(folder, { name: 'catchUp' });
  await pool.destroy();
  await catchUpReactions(folder);
  return added;
}

const filled = [{ playerIds: [], games: [], events: 0 }];

/** A store of finished games. It grows from a copy of the largest that this run has made and that fits. */
export async function filledStore(games) {
  const sizeOf = (store) => store.games.length;
  const from = filled.toSorted((a, b) => sizeOf(b) - sizeOf(a)).find((store) => sizeOf(store) <= games);
  if (sizeOf(from) === games) return from;
  console.error(`[${Math.round(process.uptime())} s] Filling a store with ${games} games...`);
  const folder = scratchFolder();
  if (from.folder) cpSync(from.folder, folder, { recursive: true });
  const playerIds = await signUp(folder, (games - sizeOf(from)) / GAMES_FOR_EACH_PLAYER);
  const added = await addGames(folder, playerIds);
  filled.push({
    folder,
    playerIds: from.playerIds.concat(playerIds),
    games: from.games.concat(added),
    events: added.reduce((sum, { events }) => sum + events, from.events + playerIds.length),
  });
  return filled.at(-1);
}

/** A store of this many games, and one ten times its size. */
export const filledStores = async (games) => [await filledStore(games), await filledStore(10 * games)];

/** Plays an unfinished game of eight seats up to this many events, and resolves to its id. */
export async function addLongGame(node, events) {
  const table = new RollbookTable(new SocketLine(node.url, (await node.signUp()).token));
  await table.begin({ seats: 8, houseRules: { target: 100_000 } });
  while (table.position.version < events) await table.move(choose(table.position.turn));
  table.close();
  return table.id;
}
