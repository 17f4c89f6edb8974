import { alternate, atMost, median } from '../figures.mjs';
import { addGames, addLongGame, signUp } from '../fill.mjs';
import { HttpLine } from '../lines.mjs';
import { scratchFolder } from '../measured-process.mjs';
import { POSITION, startRollbook } from '../rollbook.mjs';

const EVENTS = 500;
const GAMES = 200;
const ROUNDS = 300;
const AT = `query ($id: ID!, $version: Int!) { game(id: $id) { ${POSITION.replace('position', 'positionAt(version: $version)')} } }`;
const FRAMES = `query ($id: ID!, $version: Int!) { game(id: $id) {
  replay(afterVersion: $version, first: 10) { event { version type data } ${POSITION} } } }`;
const OF_PLAYER = 'query ($id: ID!) { games(playerId: $id) { nodes { id } } }';

/** Each is asked of a small subject and of one ten times its size, in turn, at places all over a game. */
export async function measure() {
  const folder = scratchFolder();
  const players = await signUp(folder, 2);
  await addGames(folder, [...Array(GAMES / 10).fill(players[0]), ...Array(GAMES).fill(players[1])]);
  const node = await startRollbook(folder);
  const games = [];
  for (const size of [EVENTS, 10 * EVENTS]) games.push({ id: await addLongGame(node, size), size });
  const line = new HttpLine(node.url);
  const rows = [];
  const targets = [];
  for (const [what, query, subjects, limit] of [
    ['`positionAt`, in 500 events and 5,000', AT, games, 1.5],
    ['Ten frames, in 500 events and 5,000', FRAMES, games, 1.5],
    ["A player's newest 20 games, of 200 and 2,000", OF_PLAYER, players.map((id) => ({ id })), 1.2],
  ]) {
    const time = async ({ id, size }) => {
      const sentAt = performance.now();
      const answer = await line.ask(query, {
        id,
        version: size && 1 + Math.floor(Math.random() * (size - 10)),
      });
      const [found] = Object.values(answer);
      if (!found || found.length === 0) throw new Error(`No answer to ${query}`);
      return performance.now() - sentAt;
    };
    await alternate(ROUNDS, subjects, time);
    const [smallMs, largeMs] = (await alternate(ROUNDS, subjects, time)).map(median);
    rows.push({ what, smallMs, largeMs, ratio: largeMs / smallMs });
    targets.push(atMost(what, largeMs / smallMs, limit, 'x'));
  }
  line.close();
  await node.stop();
  const columns = { what: 'Query', smallMs: 'Small, ms', largeMs: 'Ten times that, ms', ratio: 'Ratio' };
  return { title: 'A longer game, and a keener player', columns, rows, targets };
}
