import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { CheckClockHandler } from './check-clock.js';
import { Clocks } from './clocks.js';
import { ClocksResolver } from './clocks.resolver.js';
import { GetTimeOwedHandler } from './time-owed.js';

@Module({
  imports: [GamesModule],
  providers: [Clocks, ClocksResolver, CheckClockHandler, GetTimeOwedHandler],
})
export class ClocksModule {}
