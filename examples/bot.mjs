// A bot that plays either game through the public API, with the graphql-ws client.
//
//   node examples/bot.mjs SERVER [GAME_ID...]
//
// It joins the games named, then plays every turn that comes to it until it is stopped.
// With ROLLBOOK_TOKEN set it plays as that player; otherwise it signs up.
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const GAME = `id dice mySeats position { version turn { seat hand canBank keeps { dice sunAs flash } } }`;
const INPUT_TYPES = { roll: 'RollInput', setAside: 'SetAsideInput', bank: 'MoveInput' };

/** The whole strategy. The server lists the legal keeps, the dearest first, so it needs no rules. */
function choose({ keeps, canBank, hand }) {
  if (keeps.length > 0) return ['setAside', keeps[0]];
  return canBank && hand.length < 4 ? ['bank', {}] : ['roll', { entropy: randomUUID() }];
}

/** After a lost connection the client reconnects, and sends again whatever had no answer. */
function connect(server, token) {
  return createClient({
    url: new URL('/graphql', server.replace(/^http/, 'ws')).href,
    webSocketImpl: WebSocket,
    connectionParams: token && { authorization: `Bearer ${token}` },
    shouldRetry: () => true,
  });
}

/** Each answer to an operation. An error carries the server's `code`. */
async function* answers(client, query, variables) {
  try {
    for await (const { data, errors } of client.iterate({ query, variables })) {
      if (errors) throw errors;
      yield Object.values(data)[0];
    }
  } catch (reason) {
    // The client, too, throws the list of errors, for an operation that was refused before it ran.
    throw Array.isArray(reason) ? Object.assign(new Error(reason[0].message), reason[0].extensions) : reason;
  }
}

/** Waits as long as the server asks, if the error is one that passes. Any other is thrown. */
async function waitOut(error) {
  if (!['UNAVAILABLE', 'RATE_LIMITED'].includes(error.code)) throw error;
  const seconds = error.retryAfter ?? 1;
  console.log(`${error.code}: waiting ${seconds} s`);
  await setTimeout(1000 * seconds);
}

async function request(client, query, variables) {
  for (;;) {
    try {
      for await (const answer of answers(client, query, variables)) return answer;
    } catch (error) {
      await waitOut(error);
    }
  }
}

/** Resolves to the game as it stands afterwards. */
async function move(client, { id, position }) {
  const [name, details] = choose(position.turn);
  // With these two, a move that is sent twice is made once, and never in a position that it was not meant for.
  const input = { ...details, gameId: id, expectedVersion: position.version, commandId: randomUUID() };
  try {
    const { game, refusal } = await request(
      client,
      `mutation ($input: ${INPUT_TYPES[name]}!) { ${name}(input: $input) { refusal { message } game { ${GAME} } } }`,
      { input },
    );
    if (refusal) throw new Error(refusal.message);
    return game;
  } catch (error) {
    if (error.code !== 'CONFLICT') throw error;
    return request(client, `query ($id: ID!) { game(id: $id) { ${GAME} } }`, { id });
  }
}

async function signUp(server) {
  const { token } = await request(connect(server), 'mutation { signUp(name: "Example bot") { token } }');
  console.log(`To play as this bot again, set ROLLBOOK_TOKEN=${token}`);
  return token;
}

async function playTurns(client) {
  for await (let game of answers(client, `subscription { myTurns { ${GAME} } }`)) {
    // It has no real dice to throw.
    if (game.dice === 'TABLE') continue;
    while (game.mySeats.includes(game.position.turn?.seat)) game = await move(client, game);
  }
}

async function run(server, gameIds) {
  const client = connect(server, process.env.ROLLBOOK_TOKEN || (await signUp(server)));
  for (const id of gameIds) {
    await request(client, 'mutation ($id: ID!) { joinGame(gameId: $id) { id } }', { id });
    console.log(`Joined ${id}`);
  }
  // A subscription can be refused too. The next one begins with the games that are waiting.
  for (;;) await playTurns(client).catch(waitOut);
}

const [server, ...gameIds] = process.argv.slice(2);
if (!server) {
  console.error('Usage: node examples/bot.mjs SERVER [GAME_ID...]');
  process.exit(2);
}
await run(server, gameIds).catch((error) => {
  console.error(error.message || `No Rollbook server answers at ${server}.`);
  process.exit(1);
});
