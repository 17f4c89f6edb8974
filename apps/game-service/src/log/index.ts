import { Module } from '@nestjs/common';
import { LogResolver } from './log.resolver.js';
import { PublicLog } from './public-log.js';

@Module({ providers: [LogResolver, PublicLog] })
export class LogModule {}
