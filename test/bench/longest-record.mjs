import { dice, gameCreated, games, records } from './engine.mjs';
import { choose } from './play.mjs';

const ID = 'a'.repeat(32);
const PRESET = 'farkle-classic';

/** The text of an honest record with the most events and seats, and the longest entropy. Nobody ever banks. */
export function longestRecord() {
  const seed = dice.deriveSeed('benchmark', ID);
  const cup = {
    reveal: () => seed,
    throw: (roll, entropy, hand) => dice.throwDice({ seed, gameId: ID, roll, entropy }, hand),
  };
  const created = gameCreated(PRESET, Array(games.MAX_SEATS).fill('player'), {
    maxEvents: games.MAX_EVENTS,
    commitment: dice.commitTo(seed),
    secretId: 'benchmark',
  });
  const events = records.chain(records.emptyHead(ID), [created]);
  let game = games.begin(created);
  const entropy = '"'.repeat(64);
  const send = (command) => {
    const made = games.decide(game, command, { at: created.at, cup }).events;
    events.push(...records.chain(events.at(-1), made));
    game = made.reduce(games.evolve, game);
  };
  send({ type: 'start', entropy });
  while (game.phase === 'PLAYING') {
    const turn = games.turnOf(game);
    send({ ...(turn.keeps.length > 0 ? choose(turn) : { type: 'roll', entropy }), seat: turn.seat });
  }
  const signature = records.signerOf('benchmark').sign(events.at(-1).hash);
  const names = game.seats.map(() => '🎲'.repeat(40));
  return records.writeRecord({
    format: records.RECORD_FORMAT,
    gameId: ID,
    events,
    names,
    refusals: [],
    signature,
  });
}
