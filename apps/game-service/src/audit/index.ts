import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { AuditEndings } from './audit-endings.js';
import { AuditGameHandler, GetAuditFailureHandler } from './audit-game.js';
import { AuditResolver } from './audit.resolver.js';

@Module({
  imports: [GamesModule],
  providers: [AuditResolver, AuditGameHandler, GetAuditFailureHandler, AuditEndings],
})
export class AuditModule {}
