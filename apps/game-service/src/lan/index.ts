import { Module } from '@nestjs/common';
import { LanResolver } from './lan.resolver.js';

export { lanAddresses, requireLan, urlAt } from './addresses.js';

@Module({ providers: [LanResolver] })
export class LanModule {}
