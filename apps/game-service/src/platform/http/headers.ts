import fastifyCors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import type { Settings } from '../settings.js';

const SELF = "'self'";
const NONE = "'none'";

/** Nothing inline and nothing from another site. */
const POLICY = {
  defaultSrc: [NONE],
  scriptSrc: [SELF],
  styleSrc: [SELF],
  imgSrc: [SELF, 'data:'],
  fontSrc: [SELF],
  connectSrc: [SELF],
  workerSrc: [SELF],
  manifestSrc: [SELF],
  baseUri: [NONE],
  formAction: [SELF],
  frameAncestors: [NONE],
};

/** GraphiQL's editor writes style elements and embeds its fonts. Scripts are held as tightly as elsewhere. */
const GRAPHIQL_POLICY = { ...POLICY, styleSrc: [SELF, "'unsafe-inline'"], fontSrc: [SELF, 'data:'] };

const guard = (directives: typeof POLICY): ReturnType<typeof helmet> =>
  helmet({
    contentSecurityPolicy: { useDefaults: false, directives },
    xFrameOptions: { action: 'deny' },
    // HSTS is left to the proxy that holds the certificate.
    strictTransportSecurity: false,
  });

/** Security headers on every answer, and CORS for the origins that the operator has named. */
export async function addHeaders(http: FastifyInstance, { corsOrigins }: Settings): Promise<void> {
  const forGraphiql = guard(GRAPHIQL_POLICY);
  const forTheRest = guard(POLICY);
  // A POST returns JSON, never a page, so skip the page headers: they would add bytes to every move.
  const forPosts = helmet.xContentTypeOptions();
  http.addHook('onRequest', ({ raw, method, url }, reply, next) => {
    const forPage = /^\/graphiql(\.html)?(\?|$)/.test(url) ? forGraphiql : forTheRest;
    (method === 'POST' ? forPosts : forPage)(raw, reply.raw, () => next());
  });
  if (corsOrigins.length === 0) return;
  await http.register(fastifyCors, {
    origin: corsOrigins.includes('*') ? '*' : corsOrigins,
    exposedHeaders: ['x-request-id', 'retry-after'],
    maxAge: 3600,
  });
}
