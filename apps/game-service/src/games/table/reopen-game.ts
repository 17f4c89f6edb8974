import { Command, CommandHandler, Query, QueryBus, QueryHandler } from '@nestjs/cqrs';
import { beforeLastMove, decide, fold, type GameEvent } from '@rollbook/game';
import { DomainError, LIMITS, overLimit, repeatableId } from '../../platform/index.js';
import { Players } from '../../players/index.js';
import type { Fixture, StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { Keyring } from '../keyring.js';
import { OpenGames } from '../lobby/open-games.js';
import { recordedOf } from '../stored-record.js';
import { eventsOf, requireKeeper } from './refusal.js';
import { GetMembersToSeat, SeatPeople } from './seat-people.js';

/** It follows from the old game's, so a game is reopened once, by one append, and needs no note of where it went. */
async function idOfReopening(players: Players, gameId: string, creatorId: string): Promise<string> {
  return repeatableId(`reopen ${(await players.find(creatorId))?.salt}`, gameId);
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

/** Whether a tournament can still take another result for one of its games. The feature that keeps them answers it. */
export class MayReplay extends Query<boolean> {
  constructor(readonly fixture: Fixture) {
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

/** The new game holds a copy of the old one's events, so its record stands alone, and its sheet and its undo go on. */
@CommandHandler(ReopenGame)
export class ReopenGameHandler {
  constructor(
    private readonly games: Games,
    private readonly players: Players,
    private readonly keyring: Keyring,
    private readonly openGames: OpenGames,
    private readonly people: SeatPeople,
    private readonly queries: QueryBus,
  ) {}

  async execute({ gameId, playerId }: ReopenGame): Promise<StoredGame> {
    const { game, hash, at: endedAt, seating, fixture } = await this.games.get(gameId);
    requireKeeper(game, playerId);
    if (game.phase !== 'FINISHED' || game.starter === null)
      throw new DomainError('CONFLICT', 'Only a game that was played and has ended can be reopened.');
    if (game.reason === 'OPERATOR')
      throw new DomainError('FORBIDDEN', "A game that the server's operator has ended cannot be reopened.");
    if (game.version > LIMITS.eventsReopened)
      throw overLimit('eventsReopened', 'events in a game that is reopened');
    // It changes the club's standings, so the creator must be an organiser still.
    if (seating.clubId !== null) await this.queries.execute(new GetMembersToSeat(seating.clubId, playerId));
    const id = await idOfReopening(this.players, gameId, playerId);
    if (fixture && !(await this.games.find(id)) && !(await this.queries.execute(new MayReplay(fixture))))
      throw new DomainError(
        'CONFLICT',
        'The next round of this knockout has been paired, so this result stands.',
      );
    const copied = beforeLastMove((await this.games.read(gameId)).map(recordedOf));
    const people = await this.people.asRenamed(gameId, seating);
    return this.openGames.admit(playerId, (requireRoom) => {
      const events = (): GameEvent[] => {
        requireRoom();
        const now = new Date().toISOString();
        const circumstances = { at: now > endedAt ? now : endedAt, cup: this.keyring.cupFor(id, game.setup) };
        return [
          ...copied,
          ...eventsOf(decide(fold(copied), { type: 'reopen', gameId, hash }, circumstances)),
        ];
      };
      return this.games.create(id, events, people, { key: 'create', request: '' }, fixture);
    });
  }
}
