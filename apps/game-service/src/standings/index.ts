import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { MyTurns } from './my-turns.js';
import { GetHighScoresHandler, GetStatsHandler, ListGamesHandler } from './standings.queries.js';
import { StandingsResolver } from './standings.resolver.js';

@Module({
  imports: [GamesModule],
  providers: [StandingsResolver, ListGamesHandler, GetStatsHandler, GetHighScoresHandler, MyTurns],
})
export class StandingsModule {}
