import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { HttpLine } from './lines.mjs';
import { MeasuredProcess } from './measured-process.mjs';

export const CLI = fileURLToPath(new URL('../../dist/apps/cli/src/main.js', import.meta.url));
export const PRESET = 'farkle-classic';
export const POSITION = `position { version status seats { score }
  turn { seat points hand thrown { index face } keeps { dice points } canBank } }`;

const moveQuery = (name, input) =>
  `mutation ($input: ${input}!) { ${name}(input: $input) { refusal { message } game { ${POSITION} } } }`;
const MOVES = {
  roll: moveQuery('roll', 'RollInput'),
  setAside: moveQuery('setAside', 'SetAsideInput'),
  bank: moveQuery('bank', 'MoveInput'),
};
const CREATE = 'mutation ($input: CreateGameInput!) { createGame(input: $input) { id } }';
const START = `mutation ($id: ID!, $entropy: String) { startGame(gameId: $id, entropy: $entropy) { ${POSITION} } }`;
const SIGN_UP = 'mutation { signUp(name: "Player") { token player { id } } }';
/** A list is answered only once its projection is at the end of the log. */
const BOTH_LISTS = `{ games(first: 1) { hasNextPage } highScores(preset: "${PRESET}", board: SOLO) { rank } }`;

/** The built server, as `npm start` runs it, but with no rate limits: all clients come from one address. */
export async function startRollbook(data, settings = {}) {
  const server = new MeasuredProcess(
    ['--max-semi-space-size=16', CLI, 'serve', '--port', '0', '--data', data],
    {
      ROLLBOOK_RATE_LIMIT: 'off',
      ...settings,
    },
  );
  const url = await server.address();
  const line = new HttpLine(url);
  return {
    server,
    url,
    signUp: () => line.ask(SIGN_UP),
    settle: () => line.ask(BOTH_LISTS),
    async stop() {
      line.close();
      await server.stop();
    },
  };
}

/** One player, who plays every seat of one game at a time. */
export class RollbookTable {
  position = null;

  constructor(line) {
    this.line = line;
  }

  async begin({ seats = 2, houseRules } = {}) {
    const input = { preset: PRESET, houseRules, seats: Array(seats).fill({ kind: 'LOCAL' }) };
    ({ id: this.id } = await this.line.ask(CREATE, { input: { ...input, commandId: randomUUID() } }));
    ({ position: this.position } = await this.line.ask(START, { id: this.id, entropy: randomUUID() }));
  }

  async move({ type, dice }) {
    const input = {
      gameId: this.id,
      expectedVersion: this.position.version,
      commandId: randomUUID(),
      entropy: type === 'roll' ? randomUUID() : undefined,
      dice,
    };
    const { refusal, game } = await this.line.ask(MOVES[type], { input });
    if (refusal) throw new Error(`Rollbook refused a ${type}: ${refusal.message}`);
    this.position = game.position;
  }

  close() {
    this.line.close();
  }
}
