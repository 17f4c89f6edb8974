import { Injectable } from '@nestjs/common';
import { Notifier, type LogEvent } from '@rollbook/event-store';
import { challenged, type Game } from '@rollbook/game';
import { challengesTo, gameIdOf, GAMES, gamesWaitingFor } from '@rollbook/read-models';
import { Games, metaOf, WITHIN_A_TURN, type StoredGame } from '../games/index.js';
import {
  LIMITS,
  LogFeed,
  MultiMap,
  Projections,
  retryThroughOutage,
  type Authentication,
} from '../platform/index.js';
import { Players } from '../players/index.js';

export interface WaitingGames {
  readonly turns: readonly StoredGame[];
  readonly challenges: readonly StoredGame[];
}

/** The games that one subscriber must look at again. A map, so a slow reader costs no more than its games. */
class Follower extends Notifier {
  /** Each game's id, with the version of the event that calls for the look. */
  readonly games = new Map<string, number>();

  add(gameId: string, version: number): void {
    this.games.set(gameId, version);
    this.notify();
  }
}

const LOBBY = 'lobby';
const LOBBY_TYPES = new Set(['GameCreated', 'SeatTaken', 'SeatLeft', 'GameStarted', 'GameEnded']);
const TURN_TYPES = new Set(['TurnStarted', 'MoveUndone']);
/** A reader who is this far behind misses the oldest changes to the lobby. */
const MAX_BEHIND = 1000;

const isTurnOf = (game: Game, playerId: string): boolean =>
  game.phase === 'PLAYING' && game.seats[game.turn.seat]!.playerId === playerId;

/** The lobby, and what waits for each player, as they change. */
@Injectable()
export class LiveLists {
  /** By the lobby, a player's id or a game's id. */
  private readonly followers = new MultiMap<unknown, Follower>();

  constructor(
    private readonly games: Games,
    private readonly players: Players,
    private readonly projections: Projections,
    feed: LogFeed,
  ) {
    feed.listenWhile(
      () => this.followers.size > 0,
      (event) => this.hear(event),
      WITHIN_A_TURN,
    );
  }

  async *lobby(signal: AbortSignal): AsyncGenerator<StoredGame, void> {
    const follower = new Follower();
    this.followers.add(LOBBY, follower);
    try {
      for (; !signal.aborted; await follower.wait(signal))
        for (const id of follower.games.keys()) {
          follower.games.delete(id);
          const stored = follower.games.size < MAX_BEHIND && (await this.find(id, signal));
          if (stored && stored.listed) yield stored;
        }
    } finally {
      this.followers.delete(LOBBY, follower);
    }
  }

  async now(playerId: string): Promise<WaitingGames> {
    const games = await Promise.all((await this.candidates(playerId)).map((id) => this.games.find(id)));
    const found = games.flatMap((game) => (game?.stored && !game.fault ? game.stored : []));
    return this.sorted(found, playerId);
  }

  /** All that waits for a player: at once, and again whenever a turn or a challenge comes or goes. */
  async *waiting(
    playerId: string,
    auth: Authentication,
    signal: AbortSignal,
  ): AsyncGenerator<WaitingGames, void> {
    let sent: string | undefined;
    for await (const waiting of this.watch(playerId, auth, signal)) {
      // With the turn's number, since a turn may have left and come back between two reads.
      const lists = JSON.stringify([
        waiting.turns.map(({ id, game }) => [id, game.phase === 'PLAYING' && game.turn.number]),
        waiting.challenges.map(({ id }) => id),
      ]);
      if (lists !== sent) yield waiting;
      sent = lists;
    }
  }

  /** Each game that waits for a player's move, once for each time that the turn is handed to them. */
  async *turns(
    playerId: string,
    auth: Authentication,
    signal: AbortSignal,
  ): AsyncGenerator<StoredGame, void> {
    let sent = new Map<string, number>();
    for await (const { turns } of this.watch(playerId, auth, signal)) {
      yield* turns.filter(({ id, game }) => sent.get(id) !== game.version);
      sent = new Map(turns.map(({ id, game }) => [id, game.version]));
    }
  }

  /** Yields what waits for a player whenever it may have changed, for as long as their token is good. */
  private async *watch(
    playerId: string,
    auth: Authentication,
    signal: AbortSignal,
  ): AsyncGenerator<WaitingGames, void> {
    const follower = new Follower();
    const held = new Map<string, StoredGame>();
    this.followers.add(playerId, follower);
    try {
      for (const id of await retryThroughOutage(() => this.candidates(playerId), signal))
        follower.games.set(id, 0);
      while (!signal.aborted) {
        for (const [id, version] of follower.games) {
          follower.games.delete(id);
          if (version <= (held.get(id)?.game.version ?? -1)) continue;
          // Before the read, so that no later change is missed.
          this.followers.add(id, follower);
          const stored = await this.find(id, signal);
          const hasRoom = held.has(id) || held.size < 3 * LIMITS.page;
          if (
            stored &&
            (isTurnOf(stored.game, playerId) || (hasRoom && challenged(stored.game).includes(playerId)))
          )
            held.set(id, stored);
          else held.delete(id);
          if (!held.has(id)) this.followers.delete(id, follower);
        }
        yield await retryThroughOutage(
          () => auth.recheck().then(() => this.sorted([...held.values()], playerId)),
          signal,
        );
        if (follower.games.size === 0) await follower.wait(signal);
      }
    } finally {
      for (const key of [playerId, ...held.keys()]) this.followers.delete(key, follower);
    }
  }

  private candidates(playerId: string): Promise<string[]> {
    return this.projections.query(GAMES, async (db) => [
      ...(await gamesWaitingFor(db, playerId)),
      ...(await challengesTo(db, playerId, LIMITS.page)),
    ]);
  }

  private async sorted(games: readonly StoredGame[], playerId: string): Promise<WaitingGames> {
    const challenges = games.filter(({ game }) => challenged(game).includes(playerId));
    const hosts = await Promise.all(challenges.map(({ game }) => this.players.find(game.setup.creator)));
    return {
      turns: games.filter(({ game }) => isTurnOf(game, playerId)),
      challenges: challenges.filter((_, index) => !hosts[index]?.banned),
    };
  }

  private async find(id: string, signal: AbortSignal): Promise<StoredGame | null> {
    const found = await retryThroughOutage(() => this.games.find(id), signal);
    return found && !found.fault ? found.stored : null;
  }

  private hear(event: LogEvent): void {
    const gameId = gameIdOf(event.stream);
    if (gameId === null) return;
    const { type, version } = event;
    const tell = (key: unknown): void =>
      this.followers.get(key)?.forEach((each) => each.add(gameId, version));
    if (LOBBY_TYPES.has(type)) tell(LOBBY);
    if (LOBBY_TYPES.has(type) || TURN_TYPES.has(type)) tell(gameId);
    const { turnOf, people = [] } = metaOf(event);
    // A new game may be a challenge, or begin in the middle of a turn.
    if (type === 'GameCreated') people.forEach(tell);
    tell(turnOf);
  }
}
