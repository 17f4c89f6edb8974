import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import { Backlogs } from './backlogs.js';
import { LiveFrames } from './live-frames.js';
import { ReadRecordHandler } from './read-record.js';
import { ReplayResolver } from './replay.resolver.js';

@Module({
  imports: [GamesModule, PlayersModule],
  providers: [ReplayResolver, ReadRecordHandler, LiveFrames, Backlogs],
})
export class ReplayModule {}
