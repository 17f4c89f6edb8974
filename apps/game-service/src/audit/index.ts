import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { AuditGameHandler } from './audit-game.js';
import { AuditResolver } from './audit.resolver.js';

@Module({ imports: [GamesModule], providers: [AuditResolver, AuditGameHandler] })
export class AuditModule {}
