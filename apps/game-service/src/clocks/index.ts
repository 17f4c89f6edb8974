import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { CheckClockHandler } from './check-clock.js';
import { Clocks } from './clocks.js';

@Module({ imports: [GamesModule], providers: [Clocks, CheckClockHandler] })
export class ClocksModule {}
