import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import pTimeout from 'p-timeout';
import { AppModule } from './app.module.js';
import { lanAddresses, requireLan, urlAt } from './lan/index.js';
import {
  announceIfRestored,
  Clock,
  cleanFiles,
  Drain,
  httpAdapter,
  openLogger,
  openStorage,
  openToOthers,
  PlatformModule,
  Reactions,
  requireFittingReadModels,
  setUpHttp,
  StartupError,
  unknownVariables,
  type Randomness,
  type Settings,
} from './platform/index.js';

export interface Service {
  readonly url: string;
  /** With `--lan`, where others may reach it, the likeliest first. */
  readonly lanUrls: readonly string[];
  /** Turns readiness red, answers the requests in hand, sends subscribers away, then closes the store. */
  stop(): Promise<void>;
}

export interface ServiceOptions {
  /** Takes the log in place of standard error. */
  readonly log?: { write(line: string): void };
  /** Takes the place of the machine's. */
  readonly clock?: Clock;
  /** Takes the place of the machine's. Whoever can predict it can predict the dice. */
  readonly randomness?: Randomness;
}

// Together under the ten seconds that Docker allows between SIGTERM and SIGKILL.
const ANSWER_MS = 5000;
const CLOSE_MS = 3000;
const HANG_UP_MS = 1000;

function listenError({ host, port }: Settings, cause: NodeJS.ErrnoException): Error {
  if (cause.code === 'EADDRINUSE')
    return new StartupError(`Port ${port} is in use. Choose another with --port.`);
  return cause.syscall ? new StartupError(`Cannot listen on ${host}, port ${port}: ${cause.code}.`) : cause;
}

export async function startService(
  settings: Settings,
  { log, clock = new Clock(), randomness }: ServiceOptions,
): Promise<Service> {
  requireLan(settings);
  const logger = await openLogger(settings, log);
  const storage = await openStorage(settings, { create: true });
  let app: NestFastifyApplication | undefined;
  const close = async (): Promise<void> => {
    // A connection that says nothing, such as a browser's spare or a sleeping phone's, would hold the close.
    const deadline = setTimeout(() => app?.get(Drain).hangUp(), HANG_UP_MS);
    await app?.close();
    clearTimeout(deadline);
    await storage.close();
  };
  try {
    await requireFittingReadModels(storage);
    await cleanFiles(storage.database, logger);
    for (const path of storage.database.files ? openToOthers(settings.data) : [])
      logger.warn(
        `Other users can reach ${path}, and this one cannot change that. As its owner, run chmod go= on it.`,
      );
    if (await announceIfRestored(storage, clock.now()))
      logger.warn('This store is a copy, such as a backup. Its unfinished games get new seeds.');
    for (const name of unknownVariables())
      logger.warn(`${name} is not a setting, and is ignored. Check its spelling.`);
    app = await NestFactory.create<NestFastifyApplication>(
      AppModule.on(PlatformModule.forRoot(settings, storage, logger, clock, randomness)),
      httpAdapter(),
      // Nest would log every refused request as an error, and would read forms, which any site may post.
      { logger: false, bodyParser: false, abortOnError: false },
    );
    await setUpHttp(app, settings);
    await app.init();
    await app.get(Reactions).start();
    await app.listen(settings.port, settings.host);
  } catch (error) {
    await close();
    throw listenError(settings, error as NodeJS.ErrnoException);
  }
  const drain = app.get(Drain);
  const stop = async (): Promise<void> => {
    await drain.begin(settings.drainDelayMs);
    await drain.allAnswered(AbortSignal.timeout(ANSWER_MS));
    // Whatever was acknowledged is stored, so a store that is down is not worth waiting for.
    await pTimeout(close(), { milliseconds: CLOSE_MS }).catch((err: unknown) =>
      logger.warn({ err }, 'Stopped without closing the store'),
    );
  };
  const url = await app.getUrl();
  return {
    url,
    lanUrls: lanAddresses(settings).map((address) => urlAt(address, new URL(url).port || 80)),
    stop,
  };
}
