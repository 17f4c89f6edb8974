import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { AppModule } from './app.module.js';
import { doubtsAbout } from './config/doubts.js';
import { StartupError, type Settings } from './config/settings.js';
import { openKeyring } from './games/keyring.js';
import { Drain } from './http/drain.js';
import { addHeaders } from './http/headers.js';
import { REQUEST_MS, SERVER_OPTIONS } from './http/server-options.js';
import { serveWebApp } from './http/web-app.js';
import { Connections } from './limits/connections.js';
import { LIMITS } from './limits/limits.js';
import { openLogger } from './monitoring/logger.js';
import { requestIdOf } from './monitoring/request-id.js';
import { openStorage, requireFittingReadModels } from './storage/storage.js';

export interface Service {
  readonly url: string;
  /** Turns readiness red, answers the requests in hand, sends subscribers away, then closes the store. */
  stop(): Promise<void>;
}

export interface ServiceOptions {
  /** Takes the log in place of standard error. */
  readonly log?: { write(line: string): void };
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

function within(ms: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer in ${ms} ms.`)), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export async function startService(settings: Settings, { log }: ServiceOptions): Promise<Service> {
  const logger = await openLogger(settings, log);
  const storage = await openStorage(settings, { create: true });
  const keyring = openKeyring(settings, { create: true });
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.of(settings, storage, keyring, logger),
    new FastifyAdapter({
      http: SERVER_OPTIONS,
      bodyLimit: LIMITS.requestBytes,
      requestTimeout: REQUEST_MS,
      genReqId: requestIdOf,
      requestIdHeader: false,
    }),
    {
      // Nest would log every refused request as an error. The API's desk logs the real ones.
      logger: false,
      abortOnError: false,
      // Fastify reads JSON by itself. Nest would add forms, which any site may post.
      bodyParser: false,
    },
  );
  const drain = app.get(Drain);
  const http = app.getHttpAdapter().getInstance();
  await addHeaders(http, settings);
  app.get(Connections).watch(http);
  drain.watch(http);
  const close = async (): Promise<void> => {
    // A connection that says nothing, such as a browser's spare or a sleeping phone's, would hold the close.
    const deadline = setTimeout(() => drain.hangUp(), HANG_UP_MS);
    await app.close();
    clearTimeout(deadline);
    await storage.close();
  };
  const stop = async (): Promise<void> => {
    await drain.begin(settings.drainDelayMs);
    await drain.allAnswered(AbortSignal.timeout(ANSWER_MS));
    // Whatever was acknowledged is stored, so a store that is down is not worth waiting for.
    await within(CLOSE_MS, close()).catch((err: unknown) =>
      logger.warn({ err }, 'Stopped without closing the store'),
    );
  };
  try {
    await requireFittingReadModels(storage);
    for (const doubt of await doubtsAbout(storage, keyring)) logger.warn(doubt);
    await serveWebApp(http);
    await app.listen(settings.port, settings.host);
  } catch (error) {
    await close();
    throw listenError(settings, error as NodeJS.ErrnoException);
  }
  return { url: await app.getUrl(), stop };
}
