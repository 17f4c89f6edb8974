import { Injectable } from '@nestjs/common';
import { Notifier, type LogEvent } from '@rollbook/event-store';
import { challenged, type Game } from '@rollbook/game';
import { challengesTo, gameIdOf, GAMES, gamesWaitingFor } from '@rollbook/read-models';
import { Games, metaOf, type StoredGame } from '../games/index.js';
import { LIMITS, LogFeed, Projections, retryThroughOutage, type Authentication } from '../platform/index.js';
import { Players } from '../players/index.js';

export interface WaitingGames {
  readonly turns: readonly StoredGame[];
  readonly challenges: readonly StoredGame[];
}

/** The games that one subscriber must look at again. A map, so a slow reader costs no more than its games. */
class Inbox extends Notifier {
  /** Each game's id, with the version of the event that calls for the look. */
  readonly games = new Map<string, number>();

  add(gameId: string, version: number): void {
    this.games.set(gameId, version);
    this.notify();
  }
}

/** Inboxes, by what they want to hear of. */
class Inboxes {
  private readonly byKey = new Map<string, Set<Inbox>>();

  get isEmpty(): boolean {
    return this.byKey.size === 0;
  }

  set(key: string, inbox: Inbox, wanted: boolean): void {
    const inboxes = this.byKey.get(key) ?? new Set();
    if (wanted) this.byKey.set(key, inboxes.add(inbox));
    else if (inboxes.delete(inbox) && inboxes.size === 0) this.byKey.delete(key);
  }

  tell(key: unknown, gameId: string, version: number): void {
    this.byKey.get(key as string)?.forEach((inbox) => inbox.add(gameId, version));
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
  private readonly inboxes = new Inboxes();

  constructor(
    private readonly games: Games,
    private readonly players: Players,
    private readonly projections: Projections,
    feed: LogFeed,
  ) {
    feed.listenWhile(
      () => !this.inboxes.isEmpty,
      (event) => this.hear(event),
    );
  }

  async *lobby(signal: AbortSignal): AsyncGenerator<StoredGame, void> {
    const inbox = new Inbox();
    this.inboxes.set(LOBBY, inbox, true);
    try {
      for (; !signal.aborted; await inbox.wait(signal))
        for (const id of inbox.games.keys()) {
          inbox.games.delete(id);
          const stored = inbox.games.size < MAX_BEHIND && (await this.find(id, signal));
          if (stored && stored.listed) yield stored;
        }
    } finally {
      this.inboxes.set(LOBBY, inbox, false);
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
    const inbox = new Inbox();
    const held = new Map<string, StoredGame>();
    this.inboxes.set(playerId, inbox, true);
    try {
      for (const id of await retryThroughOutage(() => this.candidates(playerId), signal))
        inbox.games.set(id, 0);
      while (!signal.aborted) {
        for (const [id, version] of inbox.games) {
          inbox.games.delete(id);
          if (version <= (held.get(id)?.game.version ?? -1)) continue;
          // Before the read, so that no later change is missed.
          this.inboxes.set(id, inbox, true);
          const stored = await this.find(id, signal);
          const hasRoom = held.has(id) || held.size < 3 * LIMITS.page;
          if (
            stored &&
            (isTurnOf(stored.game, playerId) || (hasRoom && challenged(stored.game).includes(playerId)))
          )
            held.set(id, stored);
          else held.delete(id);
          this.inboxes.set(id, inbox, held.has(id));
        }
        yield await retryThroughOutage(
          () => auth.recheck().then(() => this.sorted([...held.values()], playerId)),
          signal,
        );
        if (inbox.games.size === 0) await inbox.wait(signal);
      }
    } finally {
      for (const key of [playerId, ...held.keys()]) this.inboxes.set(key, inbox, false);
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
    const { type, data, version } = event;
    if (LOBBY_TYPES.has(type)) this.inboxes.tell(LOBBY, gameId, version);
    if (LOBBY_TYPES.has(type) || TURN_TYPES.has(type)) this.inboxes.tell(gameId, gameId, version);
    for (const playerId of [metaOf(event).turnOf, data.keptFor].flat())
      this.inboxes.tell(playerId, gameId, version);
  }
}
