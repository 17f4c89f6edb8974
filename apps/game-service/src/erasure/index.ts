import { Module } from '@nestjs/common';
import { PlayersModule } from '../players/index.js';
import { EraseHandler } from './erase.js';
import { ErasureResolver } from './erasure.resolver.js';
import { FinishErasures } from './finish-erasures.js';

export { Erase, EraseHandler } from './erase.js';

@Module({ imports: [PlayersModule], providers: [ErasureResolver, EraseHandler, FinishErasures] })
export class ErasureModule {}
