import { Args, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { RatedResult } from '@rollbook/read-models';
import { DICE_GAMES } from '@rollbook/rules';
import { GameView } from '../games/index.js';
import { badInput, TypeDefs, type Maybe, type PageArgs } from '../platform/index.js';
import type { Player } from '../players/index.js';
import { Ratings, type RatingView } from './ratings.js';
import { RATINGS_SCHEMA } from './ratings.schema.js';

function checkGame(game: string): string {
  if (!Object.hasOwn(DICE_GAMES, game))
    throw badInput('game', `must be ${Object.keys(DICE_GAMES).join(' or ')}`);
  return game;
}

@Resolver('Player')
@TypeDefs(RATINGS_SCHEMA)
export class RatingsResolver {
  constructor(private readonly all: Ratings) {}

  @Query()
  ratings(@Args() args: PageArgs & { game: string; programs: Maybe<boolean> }): Promise<RatingView[]> {
    return this.all.board(checkGame(args.game), args.programs ?? false, args);
  }

  @ResolveField()
  rating(@Parent() { id }: Player, @Args('game') game: string): Promise<RatingView | null> {
    return this.all.of({ game: checkGame(game), playerId: id });
  }
}

@Resolver('Game')
export class RatedGamesResolver {
  constructor(private readonly all: Ratings) {}

  @ResolveField()
  ratingChanges(@Parent() { stored: { id, game } }: GameView): Promise<RatedResult[]> | [] {
    return game.setup.rated && game.phase === 'FINISHED' ? this.all.inGame(id) : [];
  }
}
