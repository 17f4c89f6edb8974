import { Query, QueryHandler } from '@nestjs/cqrs';
import type { FoundGame } from './game-stream.js';
import { Games } from './games.js';

export class FindGame extends Query<FoundGame | null> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(FindGame)
export class FindGameHandler {
  constructor(private readonly games: Games) {}

  execute({ id }: FindGame): Promise<FoundGame | null> {
    return this.games.find(id);
  }
}
