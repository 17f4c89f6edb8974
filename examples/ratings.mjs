// Works out every rating from a server's public log, and prints them as JSON. They match the server's own.
//
//   node examples/ratings.mjs SERVER
import { setTimeout } from 'node:timers/promises';
import rate from 'glicko2-lite';

const [server] = process.argv.slice(2);
if (!/^https?:\/\//.test(server)) {
  console.error('Usage: node examples/ratings.mjs http://HOST:PORT');
  process.exit(2);
}

const query = `query ($after: String) {
  log(after: $after, first: 1000) { endCursor hasNextPage nodes { gameId event { type data } } } }`;

async function* log() {
  for (let after = null, more = true; more;) {
    const response = await fetch(new URL('/graphql', server), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables: { after } }),
    });
    const { data, errors } = await response.json();
    if (errors) {
      if (!errors[0].extensions?.retryAfter) throw new Error(errors[0].message);
      await setTimeout(1000 * errors[0].extensions.retryAfter);
      continue;
    }
    yield* data.log.nodes;
    ({ endCursor: after, hasNextPage: more } = data.log);
  }
}

const ratings = { farkle: {}, wimpout: {} };
const inPlay = new Map();

/** The winner beats everyone, and whoever left loses to everyone who stayed. */
function rateGame({ board, players, left }, winner) {
  const before = players.map((id) => board[id] ?? { rating: 1500, rd: 350, vol: 0.06 });
  const level = (seat) => (seat === winner ? 2 : left.has(seat) ? 0 : 1);
  before.forEach(({ rating, rd, vol }, seat) => {
    const results = before.flatMap((other, index) =>
      level(index) === level(seat) ? [] : [[other.rating, other.rd, level(seat) > level(index) ? 1 : 0]],
    );
    board[players[seat]] = rate(rating, rd, vol, results, { tau: 0.5 });
  });
}

for await (const { gameId, event } of log()) {
  const { type, data } = event;
  if (type === 'GameCreated' && data.rated) {
    const players = data.seats.map(({ playerId }) => playerId);
    inPlay.set(gameId, { board: ratings[data.rules.game], players, left: new Set() });
  }
  const game = inPlay.get(gameId);
  if (!game) continue;
  if (type === 'SeatTaken') game.players[data.seat] = data.playerId;
  if (type === 'SeatWentOut' && ['RESIGNED', 'TIMED_OUT'].includes(data.reason)) game.left.add(data.seat);
  if (type === 'GameEnded') {
    if (data.winner !== null) rateGame(game, data.winner);
    inPlay.delete(gameId);
  }
}
console.log(JSON.stringify(ratings, null, 2));
