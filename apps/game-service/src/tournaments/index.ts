import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import { RatingsModule } from '../ratings/index.js';
import { Comebacks } from './comebacks.js';
import { FollowDepartures } from './follow-departures.js';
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
  FindClubOfTournamentHandler,
  HasWithdrawnHandler,
  ListCalledOffHandler,
  ListTournamentsHandler,
} from './tournaments.handlers.js';
import { Tournaments } from './tournaments.js';
import { TournamentsResolver } from './tournaments.resolver.js';

export { CountTables, FindTable, type TableNow } from './tables.js';
export { FindClubOfTournament } from './tournaments.handlers.js';

@Module({
  imports: [GamesModule, PlayersModule, RatingsModule],
  providers: [
    ...[Tournaments, TournamentViews, TournamentsResolver, People, TournamentGames],
    ...[RunTournaments, FollowDepartures, Reopenings, Reseatings, Comebacks],
    ...[
      MayReopenPairingHandler,
      HasWithdrawnHandler,
      FindClubOfTournamentHandler,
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
