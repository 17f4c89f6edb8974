import { diceSourceOf, keepsScore, openSeats } from '@rollbook/game';
import type { Client } from '../client.js';
import { CREATE_GAME } from '../games.js';
import { graphql, type VariablesOf } from '../graphql.js';
import type { KeyValueStore } from './game-memory.js';
import { LiveGame } from './live-game.js';
import type { Snapshot } from './snapshot.js';

export type NewGame = VariablesOf<typeof CREATE_GAME>['input'];

/** Starts a game unless a seat is open. Nothing more is sent after `signal`. */
export async function startIfFull(
  client: Client,
  storage: KeyValueStore,
  id: string,
  signal?: AbortSignal,
): Promise<void> {
  // Opened before the start, so that the commitment is kept before any entropy is sent.
  const live = (await LiveGame.open(client, storage, id))!;
  signal?.addEventListener('abort', () => live.close());
  try {
    if (!signal?.aborted && openSeats(live.snapshot().game).length === 0) await live.start();
  } finally {
    live.close();
  }
}

/** Creates a game and, unless a seat is open, starts it. Resolves to its id. With a `commandId` it is safe to repeat. */
export async function beginGame(client: Client, storage: KeyValueStore, input: NewGame): Promise<string> {
  const { id } = (await client.request(CREATE_GAME, { input })).createGame;
  await startIfFull(client, storage, id);
  return id;
}

/** The same game afresh, for "play again". Other people's seats become open ones. */
export function sameAgain({ game: { setup, seats }, names, mySeats }: Snapshot): NewGame {
  return {
    preset: setup.preset,
    houseRules: setup.houseRules,
    dice: diceSourceOf(setup),
    listed: setup.listed && diceSourceOf(setup) === 'SERVER',
    moveSeconds: setup.moveSeconds,
    ...(setup.coach && { coach: true }),
    seats: seats.map(({ kind, level }, seat) => {
      if (kind === 'BOT') return { kind, level, name: names[seat] };
      if (!mySeats.includes(seat)) return { kind: 'OPEN' };
      // A lone seat takes the player's own name, and so follows a renaming.
      return { kind: 'LOCAL', name: mySeats.length > 1 ? names[seat] : null };
    }),
  };
}

const REMATCH = graphql(`
  mutation Rematch($gameId: ID!) {
    rematch(gameId: $gameId) {
      id
      dice
      position {
        status
      }
    }
  }
`);

const GAMES_AFTER = graphql(`
  query GamesAfter($id: ID!) {
    game(id: $id) {
      finishedAt
      reopenedAs
      rematch {
        id
        finishedAt
      }
    }
  }
`);

/** Whether "play again" means a rematch: the player kept the score, or threw the server's dice with other people. */
export const wantsRematch = ({ game, mySeats, playerId, host, scorer }: Snapshot): boolean =>
  game.sheet === null
    ? mySeats.length > 0 && game.seats.some((seat) => seat.playerId !== null && seat.playerId !== playerId)
    : keepsScore(game, { playerId, host, scorer });

/**
 * Offers a rematch, or accepts the one on offer. Resolves to its id. It passes over games that have been played or
 * reopened, so that an old game never starts a second one beside the game in play.
 */
export async function rematch(client: Client, storage: KeyValueStore, gameId: string): Promise<string> {
  const { game } = await client.request(GAMES_AFTER, { id: gameId });
  if (game?.finishedAt === null) return gameId;
  const later = game?.reopenedAs ?? (game?.rematch?.finishedAt && game.rematch.id);
  if (later) return rematch(client, storage, later);
  const { id, dice, position } = (await client.request(REMATCH, { gameId })).rematch;
  if (dice === 'TABLE' && position.status === 'WAITING') await startIfFull(client, storage, id);
  return id;
}

const PLAY_FROM = graphql(`
  mutation PlayFrom(
    $gameId: ID!
    $version: Int!
    $seat: Int!
    $level: BotLevel
    $name: String
    $coach: Boolean
    $commandId: ID
  ) {
    playFrom(
      gameId: $gameId
      version: $version
      seat: $seat
      level: $level
      name: $name
      coach: $coach
      commandId: $commandId
    ) {
      id
    }
  }
`);

/** Starts a practice game from a position of one that is over. Resolves to its id. */
export async function playFrom(client: Client, request: VariablesOf<typeof PLAY_FROM>): Promise<string> {
  return (await client.request(PLAY_FROM, request)).playFrom.id;
}
