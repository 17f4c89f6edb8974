import { QueryHandler } from '@nestjs/cqrs';
import { seatsOf } from '@rollbook/game';
import { IsSeated } from '../platform/index.js';
import { Games } from './games.js';

@QueryHandler(IsSeated)
export class IsSeatedHandler {
  constructor(private readonly games: Games) {}

  async execute({ playerId, gameId }: IsSeated): Promise<boolean> {
    const game = (await this.games.find(gameId))?.stored?.game;
    return game !== undefined && seatsOf(game, playerId).length > 0;
  }
}
