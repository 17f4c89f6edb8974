import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import {
  KeepScoreHandler,
  LookAtTableHandler,
  ReplaceScorerCodeHandler,
  ScoresForHandler,
} from './scorers.handlers.js';
import { Scorers } from './scorers.js';
import { ScorersResolver, TournamentTablesResolver } from './scorers.resolver.js';

@Module({
  imports: [GamesModule, PlayersModule],
  providers: [
    ...[Scorers, ScorersResolver, TournamentTablesResolver],
    ...[KeepScoreHandler, ReplaceScorerCodeHandler, ScoresForHandler, LookAtTableHandler],
  ],
})
export class ScorersModule {}
