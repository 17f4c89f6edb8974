// What a forgery's verdict should be, found without the audit. The audit reads a move out of each event;
// this knows the true seed, plays every move that is open, and looks for one that writes the same events.
import { deriveSeed, throwDice } from '@rollbook/fair-dice';
import { begin, decide, evolve, turnOf, type Command, type Cup, type Game } from '@rollbook/game';
import type { GameRecord } from '@rollbook/record';
import canonicalize from 'canonicalize';
import { TEST_SECRET } from '../support/play-game.js';
import type { Loose } from './forge.js';

/** `said` lends only what the rules leave free: ids, entropy, table faces and a strategy's name. */
function openCommands(game: Game, said: Loose): Command[] {
  const { entropy, playerId = 'nobody', strategy = 'unnamed', dice } = said;
  if (game.phase === 'FINISHED') return [];
  if (game.phase !== 'PLAYING')
    return [
      { type: 'join', playerId },
      { type: 'start', entropy },
    ];
  const { seat, keeps } = turnOf(game);
  const bot = game.seats[seat]!.kind === 'BOT';
  const by = bot ? { seat, strategy } : { seat };
  const faces = Array.isArray(dice) ? dice.map((die) => die?.face) : [];
  const thrown = game.setup.commitment === null ? { faces } : bot ? {} : { entropy };
  return [
    { type: 'roll', ...by, ...thrown },
    { type: 'roll', ...by, ...thrown, piggyback: true },
    { type: 'bank', ...by },
    ...keeps.map(({ points, ...choice }) => ({ type: 'setAside' as const, ...by, ...choice })),
    ...game.seats.flatMap(({ kind }, seat) => (kind === 'BOT' ? [] : [{ type: 'resign' as const, seat }])),
  ];
}

/** The first version that no legal game with this first event could hold; null for a legal history. */
export function firstIllegalVersion({ gameId, events }: GameRecord): number | null {
  const seed = deriveSeed(TEST_SECRET, gameId);
  const cup: Cup = {
    throw: (roll, entropy, hand) => throwDice({ seed, gameId, roll, entropy }, hand),
    reveal: () => seed,
  };
  const textOf = (event?: { type: string; data: unknown }) => canonicalize([event?.type, event?.data]);
  let game = begin(events[0] as Loose) as Game;
  while (game.version < events.length) {
    const { version } = game;
    const { at, data } = events[version]!;
    let longest = 0;
    for (const command of openCommands(game, data)) {
      const decision = decide(game, command, { at, cup });
      if (decision.kind !== 'accepted' || decision.events.length === 0) continue;
      const differs = decision.events.findIndex(
        (event, index) => textOf(event) !== textOf(events[version + index]),
      );
      longest = Math.max(longest, differs);
      if (differs >= 0) continue;
      game = decision.events.reduce(evolve, game);
      break;
    }
    if (game.version === version) return version + longest + 1;
  }
  return null;
}
