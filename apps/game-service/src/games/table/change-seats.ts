import { Command, CommandHandler } from '@nestjs/cqrs';
import { decide } from '@rollbook/game';
import { badInput, repeatableId, Repository } from '../../platform/index.js';
import { Players } from '../../players/index.js';
import type { StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { checkSeatNumber } from '../play/seat-of-move.js';
import { renamingStream } from '../seat-names.js';
import { eventsOf, requireKeeper } from './refusal.js';
import { sameName, SeatPeople, type Person } from './seat-people.js';

export class AddSeat extends Command<StoredGame> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
    readonly person: Person,
    readonly commandId: string | undefined,
  ) {
    super();
  }
}

@CommandHandler(AddSeat)
export class AddSeatHandler {
  constructor(
    private readonly games: Games,
    private readonly people: SeatPeople,
  ) {}

  async execute({ gameId, playerId, person, commandId }: AddSeat): Promise<StoredGame> {
    const stored = await this.games.get(gameId);
    requireKeeper(stored.game, playerId);
    const seat = await this.people.prepare(playerId, stored.seating.clubId);
    // Hashed, so that the receipt holds no name.
    const request = repeatableId('', JSON.stringify(person));
    const { state } = await this.games.change(
      gameId,
      ({ game, seating }, circumstances) => ({
        events: eventsOf(decide(game, { type: 'addSeat' }, circumstances)),
        seating: seat(seating, person),
      }),
      commandId === undefined ? undefined : { key: `${playerId}:${commandId}`, request },
    );
    return state;
  }
}

export class RenameSeat extends Command<StoredGame> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
    readonly seat: number,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RenameSeat)
export class RenameSeatHandler {
  constructor(
    private readonly games: Games,
    private readonly players: Players,
    private readonly repository: Repository,
  ) {}

  async execute({ gameId, playerId, seat, name }: RenameSeat): Promise<StoredGame> {
    const stored = await this.games.get(gameId);
    requireKeeper(stored.game, playerId);
    if (stored.game.seats[checkSeatNumber(stored.game, seat)]!.kind !== 'LOCAL')
      throw badInput('seat', 'must be a LOCAL seat: an OPEN one shows the name of whoever takes it');
    const data = { seat, name, own: sameName(name, (await this.players.find(playerId))!.name) };
    const meta = { by: playerId, memberId: stored.seating.members[seat] ?? null };
    await this.repository.change(renamingStream(gameId), (renamings) => ({
      events:
        renamings[seat]?.name === name
          ? []
          : [{ type: 'SeatRenamed', at: new Date().toISOString(), data, meta }],
    }));
    return stored;
  }
}
