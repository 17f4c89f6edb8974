import { Query as BusQuery, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Args, Context, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Caller } from '../api/caller.js';
import { Games } from './games.js';
import type { FoundGame } from './stored-game.js';
import { Views, type GameView } from './views.js';

export class FindGame extends BusQuery<FoundGame | null> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(FindGame)
export class FindGameHandler implements IQueryHandler<FindGame> {
  constructor(private readonly games: Games) {}

  execute({ id }: FindGame): Promise<FoundGame | null> {
    return this.games.find(id);
  }
}

@Resolver('Die')
export class DieResolver {
  @ResolveField()
  index({ id }: { id: number }): number {
    return id;
  }
}

@Resolver()
export class GamesResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  @Query()
  async game(@Context('caller') caller: Caller, @Args('id') id: string): Promise<GameView | null> {
    caller.about(id);
    const found = await this.queries.execute(new FindGame(id));
    return found && this.views.found(found);
  }
}
