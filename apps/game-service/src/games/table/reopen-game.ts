import { Command, CommandBus, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import {
  beforeLastMove,
  dateToKeep,
  decide,
  fold,
  mayReopen,
  RULES_VERSION,
  type Game,
  type GameEvent,
} from '@rollbook/game';
import { text } from '@rollbook/messages';
import { DomainError, LIMITS, overLimit, repeatableId } from '../../platform/index.js';
import { Players } from '../../players/index.js';
import type { Fixture, StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { Hosts } from '../hosts.js';
import { Keyring } from '../keyring.js';
import { OpenGames } from '../lobby/open-games.js';
import { recordedOf } from '../stored-record.js';
import { eventsOf, requireRealDice } from './refusal.js';
import { SeatPeople } from './seat-people.js';

/** It follows from the old game's, so a game is reopened once, by one append, and needs no note of where it went. */
export async function idOfReopening(players: Players, gameId: string, creatorId: string): Promise<string> {
  return repeatableId(`reopen ${(await players.find(creatorId))?.salt}`, gameId);
}

/** What in a score sheet itself forbids reopening it, if anything. */
export function whyNotReopened(game: Game): DomainError | null {
  if (game.terms.stated)
    return new DomainError('CONFLICT', text('This game has only its final totals. Correct those instead.'));
  if (game.phase !== 'FINISHED' || game.starter === null)
    return new DomainError('CONFLICT', text('Only a game that was played and has ended can be reopened.'));
  if (game.reason === 'OPERATOR')
    return new DomainError(
      'FORBIDDEN',
      text("A game that the server's operator has ended cannot be reopened."),
    );
  const tooLong = game.version > LIMITS.eventsReopened;
  return tooLong ? overLimit('eventsReopened', 'events in a game that is reopened') : null;
}

export class FindReopening extends Query<string | null> {
  constructor(
    readonly gameId: string,
    readonly creatorId: string,
  ) {
    super();
  }
}

@QueryHandler(FindReopening)
export class FindReopeningHandler {
  constructor(
    private readonly games: Games,
    private readonly players: Players,
  ) {}

  async execute({ gameId, creatorId }: FindReopening): Promise<string | null> {
    return (await this.games.find(await idOfReopening(this.players, gameId, creatorId)))?.id ?? null;
  }
}

/** Reopens a tournament's game as `gameId`, if its result can still change. The feature that keeps them handles it. */
export class ReopenPairing extends Command<void> {
  constructor(
    readonly fixture: Fixture,
    readonly from: string,
    readonly gameId: string,
  ) {
    super();
  }
}

/** Whether `ReopenPairing` would be granted now. */
export class MayReopenPairing extends Query<boolean> {
  constructor(
    readonly fixture: Fixture,
    readonly gameId: string,
  ) {
    super();
  }
}

/** Makes the game that a finished one goes on as, once that has been allowed. A repeat changes nothing. */
export class CopyToReopen extends Command<StoredGame> {
  constructor(
    readonly from: string,
    readonly gameId: string,
    readonly requireRoom?: () => void,
  ) {
    super();
  }
}

export class ReopenGame extends Command<StoredGame> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(ReopenGame)
export class ReopenGameHandler {
  constructor(
    private readonly games: Games,
    private readonly players: Players,
    private readonly hosts: Hosts,
    private readonly openGames: OpenGames,
    private readonly commands: CommandBus,
  ) {}

  async execute({ gameId, playerId }: ReopenGame): Promise<StoredGame> {
    const old = await this.games.get(gameId);
    const { game, fixture } = old;
    const host = await this.hosts.require(old, playerId, mayReopen);
    requireRealDice(game);
    const obstacle = whyNotReopened(game);
    if (obstacle) throw obstacle;
    const id = await idOfReopening(this.players, gameId, game.setup.creator);
    if (!fixture)
      return this.openGames.admit(host, (requireRoom) =>
        this.commands.execute(new CopyToReopen(gameId, id, requireRoom)),
      );
    if (!(await this.games.find(id))) await this.commands.execute(new ReopenPairing(fixture, gameId, id));
    return this.games.get(id);
  }
}

/** The new game holds a copy of the old one's events, so its record stands alone, and its sheet and its undo go on. */
@CommandHandler(CopyToReopen)
export class CopyToReopenHandler {
  constructor(
    private readonly games: Games,
    private readonly keyring: Keyring,
    private readonly people: SeatPeople,
  ) {}

  async execute({ from: gameId, gameId: id, requireRoom }: CopyToReopen): Promise<StoredGame> {
    const old = await this.games.get(gameId);
    const { game, hash, at: endedAt, fixture, rematchOf, called } = old;
    const played = (await this.games.read(gameId)).map(recordedOf);
    const copied = beforeLastMove(played);
    const reopening = { gameId, hash, playedAt: dateToKeep(game, played), rulesVersion: RULES_VERSION };
    const people = await this.people.now(old);
    const events = (now: string): GameEvent[] => {
      requireRoom?.();
      const circumstances = { at: now > endedAt ? now : endedAt, cup: this.keyring.cupFor(id, game.setup) };
      return [...copied, ...eventsOf(decide(fold(copied), { type: 'reopen', ...reopening }, circumstances))];
    };
    return this.games.create(
      id,
      events,
      people,
      { key: 'create', request: '' },
      { fixture, rematchOf, called, carriesOn: old },
    );
  }
}
