import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { GraphQLModule } from '@nestjs/graphql';
import { ReadModels } from '@rollbook/read-models';
import type { Logger } from 'pino';
import { ANALYSIS_HANDLERS } from './analysis/analysis.handlers.js';
import { AnalysisResolver } from './analysis/analysis.resolver.js';
import { Caller } from './api/caller.js';
import { Driver, type DriverOptions } from './api/driver.js';
import type { Surroundings } from './api/surroundings.js';
import { TYPE_DEFS } from './api/type-defs.js';
import { AuditGameHandler } from './audit/audit-game.js';
import { AuditResolver } from './audit/audit.resolver.js';
import { Bots } from './bots/bots.js';
import { CheckClockHandler } from './clocks/check-clock.js';
import { Clocks } from './clocks/clocks.js';
import type { Settings } from './config/settings.js';
import { EVENT_STORE, LOGGER, SETTINGS } from './config/tokens.js';
import { Games } from './games/games.js';
import { DieResolver, FindGameHandler, GamesResolver } from './games/games.resolver.js';
import { Keyring } from './games/keyring.js';
import { Views } from './games/views.js';
import { Drain } from './http/drain.js';
import { HealthController } from './http/health.controller.js';
import { Addresses } from './limits/addresses.js';
import { Connections } from './limits/connections.js';
import { Rates } from './limits/rates.js';
import { LIST_HANDLERS } from './lists/lists.handlers.js';
import { ListsResolver } from './lists/lists.resolver.js';
import { MyTurns } from './lists/my-turns.js';
import { Projections } from './lists/projections.js';
import { ChangeLobbyHandler } from './lobby/change-lobby.js';
import { CreateGameHandler } from './lobby/create-game.js';
import { LobbyResolver } from './lobby/lobby.resolver.js';
import { OpenGames } from './lobby/open-games.js';
import { MetricsController } from './monitoring/metrics.controller.js';
import { Metrics } from './monitoring/metrics.js';
import { MakeMoveHandler } from './play/make-move.js';
import { PlayResolver } from './play/play.resolver.js';
import { Refusals } from './play/refusals.js';
import { PLAYER_HANDLERS } from './players/players.handlers.js';
import { Players } from './players/players.js';
import { PlayersResolver } from './players/players.resolver.js';
import { PresetsResolver } from './presets/presets.resolver.js';
import { LiveFrames } from './replay/live-frames.js';
import { ReadRecordHandler } from './replay/replay.handlers.js';
import { ReplayResolver } from './replay/replay.resolver.js';
import { LogFeed } from './storage/log-feed.js';
import type { Storage } from './storage/storage.js';
import { Study } from './study/study.js';

@Module({
  imports: [CqrsModule.forRoot()],
  controllers: [HealthController, MetricsController],
  providers: [
    LogFeed,
    Drain,
    ...[PlayersResolver, ...PLAYER_HANDLERS, PresetsResolver],
    ...[Games, Views, GamesResolver, DieResolver, FindGameHandler],
    ...[LobbyResolver, CreateGameHandler, ChangeLobbyHandler, OpenGames],
    ...[PlayResolver, MakeMoveHandler, Refusals, Bots],
    ...[Clocks, CheckClockHandler],
    ...[ReplayResolver, ReadRecordHandler, LiveFrames],
    ...[AuditResolver, AuditGameHandler],
    ...[AnalysisResolver, ...ANALYSIS_HANDLERS, Study],
    ...[ListsResolver, ...LIST_HANDLERS, Projections, MyTurns],
  ],
})
export class AppModule {
  static of(
    settings: Settings,
    { store, readModels }: Storage,
    keyring: Keyring,
    logger: Logger,
  ): DynamicModule {
    const players = new Players(store);
    const addresses = new Addresses(settings.trustProxy);
    const rates = new Rates(settings.rateLimit === 'on');
    const surroundings: Surroundings = {
      callerOf: (origin) => new Caller(origin, players, rates),
      addresses,
      connections: new Connections(settings, addresses),
      rates,
      metrics: new Metrics(),
      logger,
    };
    return {
      module: AppModule,
      imports: [GraphQLModule.forRoot<DriverOptions>({ driver: Driver, typeDefs: TYPE_DEFS, surroundings })],
      providers: [
        { provide: SETTINGS, useValue: settings },
        { provide: LOGGER, useValue: logger },
        { provide: EVENT_STORE, useValue: store },
        { provide: ReadModels, useValue: readModels },
        { provide: Keyring, useValue: keyring },
        { provide: Players, useValue: players },
        { provide: Connections, useValue: surroundings.connections },
        { provide: Metrics, useValue: surroundings.metrics },
      ],
    };
  }
}
