import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import { ClubErasures, FinishClubErasuresHandler } from './club-erasures.js';
import {
  ChangeClubHandler,
  CreateClubHandler,
  FindClubHandler,
  GetMembersToSeatHandler,
  ListClubsHandler,
  OrganisesHandler,
} from './clubs.handlers.js';
import { ClubsResolver } from './clubs.resolver.js';
import { GetCsvPageHandler } from './downloads.js';
import { ForgetInClubHandler, PlanDepartureHandler } from './forget.js';
import { ModerateClubHandler } from './moderate.js';
import { FinishImports } from './past/finish-imports.js';
import { ImportResultsHandler, TakeBackImportHandler } from './past/import-results.js';
import { KnownGames } from './past/known-games.js';
import { PastResolver } from './past/past.resolver.js';
import { CorrectResultHandler, RecordResultHandler } from './past/record-result.js';
import { GetHistoryHandler, GetTotalsHandler, ListClubGamesHandler } from './results.queries.js';
import { ResultsResolver } from './results.resolver.js';

export { FinishClubErasures } from './club-erasures.js';
export { FindClub, ListClubs } from './clubs.handlers.js';
export { ForgetInClub, PlanDeparture, type ClubPlan } from './forget.js';
export type { Handover } from './handover.js';
export { ModerateClub } from './moderate.js';

@Module({
  imports: [GamesModule, PlayersModule],
  providers: [
    ...[
      ClubsResolver,
      CreateClubHandler,
      ChangeClubHandler,
      FindClubHandler,
      ListClubsHandler,
      GetMembersToSeatHandler,
      OrganisesHandler,
    ],
    ...[
      ClubErasures,
      FinishClubErasuresHandler,
      PlanDepartureHandler,
      ForgetInClubHandler,
      ModerateClubHandler,
    ],
    ...[ResultsResolver, GetTotalsHandler, GetHistoryHandler, ListClubGamesHandler, GetCsvPageHandler],
  ],
  exports: [ClubErasures],
})
export class ClubsModule {}

/** Apart, since the operator's commands load the clubs with no limits and no reactions. */
@Module({
  imports: [GamesModule, ClubsModule],
  providers: [
    ...[PastResolver, RecordResultHandler, CorrectResultHandler, KnownGames],
    ...[ImportResultsHandler, TakeBackImportHandler, FinishImports],
  ],
})
export class ClubsPastModule {}
