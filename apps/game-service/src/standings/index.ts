import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import { LiveLists } from './live-lists.js';
import { LiveResolver } from './live.resolver.js';
import {
  GetHighScoreOfHandler,
  GetHighScoresHandler,
  GetStatsHandler,
  ListGamesHandler,
  ListOpponentsHandler,
} from './standings.queries.js';
import { StandingsResolver } from './standings.resolver.js';

@Module({
  imports: [GamesModule, PlayersModule],
  providers: [
    ...[StandingsResolver, ListGamesHandler, GetStatsHandler, GetHighScoresHandler, GetHighScoreOfHandler],
    ...[ListOpponentsHandler, LiveLists, LiveResolver],
  ],
})
export class StandingsModule {}
