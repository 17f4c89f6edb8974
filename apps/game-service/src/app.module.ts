import { Module, type DynamicModule } from '@nestjs/common';
import { AnalysisModule } from './analysis/index.js';
import { AuditModule } from './audit/index.js';
import { BotsModule } from './bots/index.js';
import { ChangesModule } from './changes/index.js';
import { ClocksModule } from './clocks/index.js';
import { ClubsModule, ClubsPastModule } from './clubs/index.js';
import { DiceModule } from './dice/index.js';
import { ErasureModule } from './erasure/index.js';
import { GamesModule } from './games/index.js';
import { InboxModule } from './inbox/index.js';
import { LanModule } from './lan/index.js';
import { LogModule } from './log/index.js';
import { PlayersModule } from './players/index.js';
import { RatingsModule } from './ratings/index.js';
import { ReplayModule } from './replay/index.js';
import { ScorersModule } from './scorers/index.js';
import { StandingsModule } from './standings/index.js';
import { TournamentsModule } from './tournaments/index.js';
import { UploadsModule } from './uploads/index.js';

@Module({
  imports: [
    PlayersModule,
    GamesModule,
    ReplayModule,
    AuditModule,
    AnalysisModule,
    StandingsModule,
    ClubsModule,
    ClubsPastModule,
    RatingsModule,
    TournamentsModule,
    ScorersModule,
    UploadsModule,
    InboxModule,
    ChangesModule,
    LanModule,
    LogModule,
    ErasureModule,
    BotsModule,
    ClocksModule,
    DiceModule,
  ],
})
export class AppModule {
  static on(platform: DynamicModule): DynamicModule {
    return { module: AppModule, imports: [platform] };
  }
}
