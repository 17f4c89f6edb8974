import { Command, CommandHandler } from '@nestjs/cqrs';
import { decide, runsTable } from '@rollbook/game';
import { repeatableId } from '../../platform/index.js';
import type { StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { Hosts } from '../hosts.js';
import { eventsOf, requireRealDice } from './refusal.js';
import { SeatPeople, type Person } from './seat-people.js';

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
    private readonly hosts: Hosts,
    private readonly people: SeatPeople,
  ) {}

  async execute({ gameId, playerId, person, commandId }: AddSeat): Promise<StoredGame> {
    const stored = await this.games.get(gameId);
    const host = await this.hosts.require(stored, playerId, runsTable);
    requireRealDice(stored.game);
    const seat = await this.people.prepare(host, stored.seating.clubId, stored);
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
