import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { Bots } from './bots.js';

@Module({ imports: [GamesModule], providers: [Bots] })
export class BotsModule {}
