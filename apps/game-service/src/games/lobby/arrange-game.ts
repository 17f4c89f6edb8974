import { Command, CommandHandler } from '@nestjs/cqrs';
import type { GameEvent } from '@rollbook/game';
import { seatingIn } from '@rollbook/read-models';
import type { Fixture, StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { withPerson, type ClubMember } from '../table/seat-people.js';
import type { GameChoices } from './game-choices.js';
import { Setups } from './setups.js';

export interface Arrangement {
  readonly id: string;
  readonly fixture: Fixture;
  readonly creator: string;
  readonly choices: GameChoices;
  /** For its open seats, in order. */
  readonly guests: readonly string[];
  /** For a club's game, one for each seat. */
  readonly members: readonly ClubMember[];
}

/** Makes a tournament's game, seats its players and starts it, in one append. A repeat changes nothing. */
export class ArrangeGame extends Command<StoredGame> {
  constructor(readonly arrangement: Arrangement) {
    super();
  }
}

@CommandHandler(ArrangeGame)
export class ArrangeGameHandler {
  constructor(
    private readonly games: Games,
    private readonly setups: Setups,
  ) {}

  execute({
    arrangement: { id, fixture, creator, choices, guests, members },
  }: ArrangeGame): Promise<StoredGame> {
    const data = this.setups.of(id, creator, choices);
    const opening = (at: string): GameEvent[] => this.setups.started(id, data, guests, at);
    const seating = members.reduce(
      (seated, member) => withPerson(seated, member.name, member, member.playerId === creator),
      { ...seatingIn({}), clubId: choices.clubId ?? null },
    );
    const called = members.map(({ playerId }) => playerId);
    return this.games.create(id, opening, seating, { key: 'create', request: '' }, { fixture, called });
  }
}
