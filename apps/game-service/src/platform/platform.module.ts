import { ApolloDriver } from '@nestjs/apollo';
import { Module, type DynamicModule, type Provider } from '@nestjs/common';
import { APP_GUARD, DiscoveryModule } from '@nestjs/core';
import { CqrsModule } from '@nestjs/cqrs';
import { GraphQLModule } from '@nestjs/graphql';
import { ReadModels } from '@rollbook/read-models';
import type { Logger } from 'pino';
import { Clock } from './clock.js';
import { Randomness } from './randomness.js';
import { GraphqlOptions } from './graphql/graphql-options.js';
import { Operations } from './graphql/operations.js';
import { OverHttp } from './graphql/over-http.js';
import { OverSockets } from './graphql/over-sockets.js';
import { PlayerGuard } from './graphql/player-guard.js';
import { SharedResults } from './graphql/shared-results.js';
import { Drain } from './http/drain.js';
import { HealthController } from './http/health.controller.js';
import { Addresses } from './limits/addresses.js';
import { Connections } from './limits/connections.js';
import { Rates } from './limits/rates.js';
import { Room } from './limits/room.js';
import { Scheduler } from './limits/scheduler.js';
import { MetricsController } from './monitoring/metrics.controller.js';
import { Metrics } from './monitoring/metrics.js';
import type { Settings } from './settings.js';
import { Duty } from './store/duty.js';
import { Erasures } from './store/erasures.js';
import { FileUpkeep } from './store/file-upkeep.js';
import { LogFeed } from './store/log-feed.js';
import { LogRecovery } from './store/log-recovery.js';
import { Marker } from './store/marker.js';
import { ProjectionRunner } from './store/projection-runner.js';
import { Projections } from './store/projections.js';
import { Reactions } from './store/reactions.js';
import { Repository } from './store/repository.js';
import { Restores } from './store/restores.js';
import type { Storage } from './store/storage.js';
import { WriteHealth } from './store/write-health.js';
import { DATABASE, EVENT_STORE, LOGGER, SETTINGS } from './tokens.js';
import { Workers } from './workers.js';

const STORE = [Repository, Projections, Erasures, LogFeed, Restores, Metrics];
const SHARED = [
  ...STORE,
  Duty,
  Reactions,
  LogRecovery,
  WriteHealth,
  Workers,
  Rates,
  Scheduler,
  OverHttp,
  OverSockets,
  SharedResults,
];

function externalProviders(
  settings: Settings,
  { store, readModels, database }: Storage,
  logger: Logger,
  clock = new Clock(),
  randomness = new Randomness(),
): Provider[] {
  return [
    { provide: Clock, useValue: clock },
    { provide: Randomness, useValue: randomness },
    { provide: SETTINGS, useValue: settings },
    { provide: LOGGER, useValue: logger },
    { provide: EVENT_STORE, useValue: store },
    { provide: DATABASE, useValue: database },
    { provide: ReadModels, useValue: readModels },
  ];
}

/** The shared services that features use. It knows no game, and imports no feature. */
@Module({
  imports: [
    CqrsModule.forRoot(),
    DiscoveryModule,
    GraphQLModule.forRootAsync({
      driver: ApolloDriver,
      imports: [DiscoveryModule],
      useClass: GraphqlOptions,
    }),
  ],
  controllers: [HealthController, MetricsController],
  providers: [
    ...SHARED,
    Operations,
    Addresses,
    Connections,
    Room,
    Marker,
    ProjectionRunner,
    Drain,
    FileUpkeep,
    { provide: APP_GUARD, useClass: PlayerGuard },
  ],
  exports: SHARED,
})
export class PlatformModule {
  static forRoot(...parts: Parameters<typeof externalProviders>): DynamicModule {
    const providers = externalProviders(...parts);
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}

/** Enough of the platform to send commands beside a running service. It serves nothing and runs no reaction. */
@Module({ imports: [CqrsModule.forRoot()], providers: STORE, exports: STORE })
export class StoreModule {
  static forRoot(...parts: Parameters<typeof externalProviders>): DynamicModule {
    const providers = externalProviders(...parts);
    return { module: StoreModule, global: true, providers, exports: providers };
  }
}
