import { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import { OverHttp } from '../graphql/over-http.js';
import { LIMITS } from '../limits/limits.js';
import { requestIdOf } from '../monitoring/logger.js';
import { packageFile, type Settings } from '../settings.js';
import { Drain } from './drain.js';
import { addHeaders } from './headers.js';

/** How long a client has to send a whole request. */
const REQUEST_MS = 30_000;
const FOR_EVER = 'public, max-age=31536000, immutable';

/**
 * Node hands every offer to change protocol to the WebSocket server, which would refuse it. Java's client and
 * `curl --http2` offer HTTP/2 with ordinary requests, and expect an ordinary answer.
 */
class WebSocketOrPlain extends IncomingMessage {
  declare private offered: boolean | null;

  get upgrade(): boolean {
    return this.offered === true && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean | null) {
    this.offered = offered;
  }
}

export function httpAdapter(): FastifyAdapter {
  return new FastifyAdapter({
    // Node gives a body the longer of `headersTimeout` and `requestTimeout`, and by default looks twice a minute.
    http: {
      IncomingMessage: WebSocketOrPlain,
      headersTimeout: REQUEST_MS,
      connectionsCheckingInterval: 2000,
    },
    bodyLimit: LIMITS.requestBytes,
    requestTimeout: REQUEST_MS,
    genReqId: requestIdOf,
    requestIdHeader: false,
  });
}

/** Serves the built web app. A path that is no file is one of the app's own routes. */
async function serveWebApp(http: FastifyInstance): Promise<void> {
  const root = packageFile('dist/web');
  await http.register(fastifyStatic, {
    ...{ root, wildcard: false, index: false, preCompressed: true, cacheControl: false },
    globIgnore: ['**/*.{br,gz}'],
    // A file in assets has its content's hash in its name. Any other must be checked each time.
    setHeaders: (reply, path) =>
      void reply.header('cache-control', path.startsWith(join(root, 'assets')) ? FOR_EVER : 'no-cache'),
  });
  http.get('/graphiql', (_, reply) => reply.sendFile('graphiql.html'));
  http.get('/*', (request, reply) => {
    const isRoute = !/^\/(assets|health|graphql)\b|^[^?]*\./.test(request.url);
    return isRoute ? reply.sendFile('index.html') : reply.callNotFound();
  });
}

export async function setUpHttp(app: NestFastifyApplication, settings: Settings): Promise<void> {
  const http = app.getHttpAdapter().getInstance();
  await addHeaders(http, settings);
  app.get(OverHttp).watch(http);
  app.get(Drain).watch(http);
  await serveWebApp(http);
}
