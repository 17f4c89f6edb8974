import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { AnalyseGameHandler, AskAdviceHandler } from './analysis.queries.js';
import { AnalysisResolver } from './analysis.resolver.js';

export { AnalyseGame } from './analysis.queries.js';

@Module({ imports: [GamesModule], providers: [AnalysisResolver, AnalyseGameHandler, AskAdviceHandler] })
export class AnalysisModule {}
