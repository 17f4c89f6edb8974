import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import { RatingsModule } from '../ratings/index.js';
import { Comebacks } from './comebacks.js';
import { FollowDepartures, SeatWithoutGoneHandler } from './follow-departures.js';
import { People } from './people.js';
import { MayReopenPairingHandler, Reopenings, ReopenPairingHandler } from './reopenings.js';
import { Reseatings } from './reseatings.js';
import { RunTournaments } from './run-tournaments.js';
import { CountTablesHandler, FindTableHandler } from './tables.js';
import { TournamentGames } from './tournament-games.js';
import { TournamentViews } from './tournament-view.js';
import {
  ChangeTournamentHandler,
  CreateTournamentHandler,
  FindTournamentHandler,
  HasWithdrawnHandler,
  ListCalledOffHandler,
  ListTournamentsHandler,
} from './tournaments.handlers.js';
import { Tournaments } from './tournaments.js';
import { TournamentsResolver } from './tournaments.resolver.js';

export { CountTables, FindTable, type TableNow } from './tables.js';
export { FindTournament } from './tournaments.handlers.js';

const SEATING = [Tournaments, People, TournamentGames, Reopenings, Reseatings];

/** What an operator's command needs to take someone out of a round, with no server running. */
@Module({
  imports: [GamesModule, PlayersModule],
  providers: [...SEATING, SeatWithoutGoneHandler],
  exports: SEATING,
})
export class SeatingModule {}

@Module({
  imports: [GamesModule, PlayersModule, RatingsModule, SeatingModule],
  providers: [
    ...[TournamentViews, TournamentsResolver],
    ...[RunTournaments, FollowDepartures, Comebacks],
    ...[
      MayReopenPairingHandler,
      HasWithdrawnHandler,
      FindTournamentHandler,
      FindTableHandler,
      CountTablesHandler,
    ],
    ...[
      CreateTournamentHandler,
      ChangeTournamentHandler,
      ListCalledOffHandler,
      ListTournamentsHandler,
      ReopenPairingHandler,
    ],
  ],
})
export class TournamentsModule {}
