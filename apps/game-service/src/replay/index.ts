import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import { LiveFrames } from './live-frames.js';
import { ReadFramesHandler } from './read-frames.js';
import { ReadRecordHandler } from './read-record.js';
import { ReplayResolver } from './replay.resolver.js';

@Module({
  imports: [GamesModule, PlayersModule],
  providers: [ReplayResolver, ReadFramesHandler, ReadRecordHandler, LiveFrames],
})
export class ReplayModule {}
