import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import { RatingsModule } from '../ratings/index.js';
import { RunTournaments } from './run-tournaments.js';
import { TournamentViews } from './tournament-view.js';
import {
  ChangeTournamentHandler,
  CreateTournamentHandler,
  ListTournamentsHandler,
  MayReplayHandler,
} from './tournaments.handlers.js';
import { Tournaments } from './tournaments.js';
import { TournamentsResolver } from './tournaments.resolver.js';

@Module({
  imports: [GamesModule, PlayersModule, RatingsModule],
  providers: [
    ...[Tournaments, TournamentViews, TournamentsResolver, RunTournaments],
    ...[CreateTournamentHandler, ChangeTournamentHandler, ListTournamentsHandler, MayReplayHandler],
  ],
})
export class TournamentsModule {}
