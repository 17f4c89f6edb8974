import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import { MeasureGames } from './measure-games.js';
import { Ratings } from './ratings.js';
import { RatedGamesResolver, RatingsResolver } from './ratings.resolver.js';

export { Ratings };

@Module({
  imports: [GamesModule, PlayersModule],
  providers: [Ratings, RatingsResolver, RatedGamesResolver, MeasureGames],
  exports: [Ratings],
})
export class RatingsModule {}
