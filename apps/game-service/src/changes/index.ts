import { Module } from '@nestjs/common';
import { Changes } from './changes.js';
import { ChangesResolver } from './changes.resolver.js';
import { SharedViews } from './shared-views.js';

@Module({ providers: [Changes, ChangesResolver, SharedViews] })
export class ChangesModule {}
