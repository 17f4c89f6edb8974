import { setTimeout } from 'node:timers/promises';
import { besidePages } from '../beside-pages.mjs';
import { profiling } from '../contenders.mjs';
import { atMost, percentile } from '../figures.mjs';
import { HttpLine } from '../lines.mjs';
import { scratchFolder } from '../measured-process.mjs';
import { forSeconds, play } from '../play.mjs';
import { RollbookTable, startRollbook } from '../rollbook.mjs';
import { playWhile } from './waiting.mjs';

const PLAYERS = 256;
const TABLES = 20;
const BETWEEN_RESULTS_MS = 250;
/** Standings cost more in a later round. The phones stay for the whole minute over which cost is counted. */
const FULL = { round: 4, seconds: 10, phoneSeconds: 60 };
const QUICK = { round: 1, seconds: 3, phoneSeconds: 5 };
const CREATE = `mutation { createTournament(input: { name: "Cup", preset: "farkle-tavern", format: SWISS }) { id } }`;
const JOIN = 'mutation ($id: ID!) { joinTournament(id: $id) { id } }';
const START = 'mutation ($id: ID!) { startTournament(id: $id) { id } }';
const TABLES_NOW =
  'query ($id: ID!) { tournament(id: $id) { currentPairings { decided gameId players { id } } } }';
const RESIGN = 'mutation ($input: MoveInput!) { resign(input: $input) { refusal { message } } }';

class Swiss {
  tokens = new Map();
  inPlay = [];
  ended = new Set();

  async begin(node) {
    while (this.tokens.size < PLAYERS) {
      const { token, player } = await node.signUp();
      this.tokens.set(player.id, token);
    }
    const [organiser] = this.tokens.keys();
    ({ id: this.id } = await this.ask(node, organiser, CREATE));
    for (const player of this.tokens.keys()) await this.ask(node, player, JOIN, { id: this.id });
    await this.ask(node, organiser, START, { id: this.id });
  }

  ask({ url }, player, query, variables) {
    const line = new HttpLine(url, this.tokens.get(player));
    return line.ask(query, variables).finally(() => line.close());
  }

  async waitForGames(node) {
    while (this.inPlay.length === 0) {
      await setTimeout(200);
      const { currentPairings } = await this.ask(node, null, TABLES_NOW, { id: this.id });
      this.inPlay = currentPairings.filter(({ gameId }) => gameId && !this.ended.has(gameId));
    }
  }

  async endAGame(node) {
    await this.waitForGames(node);
    const { gameId, players } = this.inPlay.pop();
    this.ended.add(gameId);
    const { refusal } = await this.ask(node, players[0].id, RESIGN, { input: { gameId } });
    if (refusal) throw new Error(`Rollbook refused a resignation: ${refusal.message}`);
  }

  async endGamesWhile(node, goesOn) {
    for (; goesOn(); await setTimeout(BETWEEN_RESULTS_MS)) await this.endAGame(node);
  }
}

/** Results come at the same pace with the pages and without. */
async function movesBeside(node, swiss, seconds, options) {
  const tables = [];
  while (tables.length < TABLES) {
    tables.push(new RollbookTable(new HttpLine(node.url, (await node.signUp()).token)));
    await tables.at(-1).begin({ houseRules: { target: 100_000 } });
  }
  await play(tables, (moves) => moves < 200);
  const timeMoves = async (goesOn) =>
    (await Promise.all([playWhile(tables, goesOn), swiss.endGamesWhile(node, goesOn)]))[0];
  const quiet = await timeMoves(forSeconds(seconds));
  const profiled = [{ ...node, title: 'Rollbook', name: 'moves' }];
  const { done: busy, ...counts } = await besidePages(
    node,
    { id: swiss.id, pages: PLAYERS, seconds },
    (goesOn) => profiling('pages', profiled, options, () => timeMoves(goesOn)),
  );
  for (const table of tables) table.close();
  return { quietP99: percentile(quiet, 99), p50: percentile(busy, 50), p99: percentile(busy, 99), ...counts };
}

export async function measure(options) {
  const { round, seconds, phoneSeconds } = options.quick ? QUICK : FULL;
  const folder = scratchFolder();
  const swiss = new Swiss();
  let node = await startRollbook(folder);
  await swiss.begin(node);
  while (swiss.ended.size < ((round - 1) * PLAYERS) / 2) await swiss.endAGame(node);
  await swiss.waitForGames(node);
  await node.settle();
  const moves = await movesBeside(node, swiss, seconds, options);
  await node.stop();

  node = await startRollbook(folder, { ROLLBOOK_RATE_LIMIT: 'on' });
  const { answered, refused } = await besidePages(
    node,
    { id: swiss.id, pages: PLAYERS, seconds: phoneSeconds },
    (goesOn) => swiss.endGamesWhile(node, goesOn),
  );
  await node.stop();
  return {
    title: `${PLAYERS} open pages of a Swiss of ${PLAYERS}, at one address, with four results a second`,
    columns: {
      limits: 'Limits',
      seconds: 'Seconds',
      answered: "Pages' reads",
      refused: 'Refused',
      quietP99: "Others' moves with no pages, p99 ms",
      p50: 'With them, p50 ms',
      p99: 'p99 ms',
    },
    rows: [
      { limits: 'Off', seconds, ...moves },
      { limits: 'Default', seconds: phoneSeconds, answered, refused, quietP99: '', p50: '', p99: '' },
    ],
    targets: [
      atMost(
        `Moves' p99 beside ${PLAYERS} open pages, against the quiet p99`,
        moves.p99 / moves.quietP99,
        3,
        'x',
      ),
      atMost(`Reads refused to ${PLAYERS} phones at one address`, refused, 0, 'reads'),
    ],
  };
}
