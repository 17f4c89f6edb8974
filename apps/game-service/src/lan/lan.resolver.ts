import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Inject } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { Query, Resolver } from '@nestjs/graphql';
import { SETTINGS, TypeDefs, type Settings } from '../platform/index.js';
import { lanAddresses, urlAt } from './addresses.js';
import { LAN_SCHEMA } from './lan.schema.js';

@Resolver()
@TypeDefs(LAN_SCHEMA)
export class LanResolver {
  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly http: HttpAdapterHost,
  ) {}

  /** Looked up each time, since a laptop may have moved to another network. */
  @Query('lanUrl')
  lanUrl(): string | null {
    const [address] = lanAddresses(this.settings);
    const { port } = (this.http.httpAdapter.getHttpServer() as Server).address() as AddressInfo;
    return address === undefined ? null : urlAt(address, port);
  }
}
