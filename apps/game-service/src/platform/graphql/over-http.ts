import { HeaderMap, type ApolloServerPlugin, type HTTPGraphQLHead } from '@apollo/server';
import { Injectable } from '@nestjs/common';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError } from 'graphql';
import { DomainError, overLimit } from '../errors.js';
import { Addresses } from '../limits/addresses.js';
import { Connections } from '../limits/connections.js';
import { LIMITS } from '../limits/limits.js';
import { LogLine } from '../monitoring/log-line.js';
import { bounded, isUpload, tooLong } from './body-size.js';
import type { ApiContext } from './context.js';
import { Operations } from './operations.js';

export const GRAPHQL_PATH = '/graphql';

/** The status and headers for an operation that was not admitted. */
function headOf({ extensions: { code, limit, retryAfter } }: GraphQLError): HTTPGraphQLHead {
  return code === 'RATE_LIMITED'
    ? { status: 429, headers: new HeaderMap([['retry-after', String(retryAfter)]]) }
    : { status: limit === 'requestBytes' || limit === 'uploadBytes' ? 413 : 400, headers: new HeaderMap() };
}

/** Finds the query text in the same way as Apollo will. */
function queryIn({ method, url, body }: FastifyRequest): unknown {
  if (method === 'GET') return new URL(url, 'http://host').searchParams.get('query');
  return (body as { query?: unknown } | null | undefined)?.query;
}

/** Attaches `Operations` to Apollo Server: as its context function, and as a plugin. */
@Injectable()
export class OverHttp {
  constructor(
    private readonly operations: Operations,
    private readonly addresses: Addresses,
    private readonly connections: Connections,
  ) {}

  /** Apollo's context function. It is the only hook that can refuse a request before validation. */
  async context(request: FastifyRequest, reply: FastifyReply): Promise<ApiContext> {
    const context = { ...this.begin(request, reply), isUpload: isUpload(request) };
    const query = queryIn(request);
    try {
      if (context.isUpload && (typeof query !== 'string' || query.length > LIMITS.requestBytes))
        throw tooLong();
      if (typeof query === 'string' && query !== '') await this.operations.screen(context, query);
    } catch (error) {
      const refusal = this.operations.refuse(context, error)[0]!;
      refusal.extensions.http = headOf(refusal);
      throw refusal;
    }
    return context;
  }

  plugin(): ApolloServerPlugin<ApiContext> {
    const { operations } = this;
    return {
      requestDidStart({ request, contextValue: context }) {
        // Some clients send an empty name for none.
        if (request.operationName === '') delete request.operationName;
        let refusals: GraphQLError[] | undefined;
        return Promise.resolve({
          async responseForOperation({ document }) {
            try {
              await operations.admit(context, document, request);
              const { shared } = context;
              if (!shared) return null;
              const singleResult = { data: shared.data ?? null };
              return { http: { headers: new HeaderMap() }, body: { kind: 'single', singleResult } };
            } catch (error) {
              refusals = operations.refuse(context, error);
              return { http: headOf(refusals[0]!), body: { kind: 'single', singleResult: {} } };
            }
          },
          willSendResponse({ errors, response: { body } }) {
            const result = body.kind === 'single' ? body.singleResult : body.initialResult;
            // Errors in another plugin's response are missing from `errors`, so take them from the result.
            const met =
              errors ??
              context.shared?.errors ??
              result.errors?.map(({ message, extensions }) => new GraphQLError(message, { extensions }));
            const formatted = refusals ?? operations.finish(context, met);
            if (formatted.length > 0) result.errors = formatted.map((error) => error.toJSON());
            return Promise.resolve();
          },
        });
      },
    };
  }

  /** Answers a request that never reaches Apollo in the form that a GraphQL client reads. */
  watch(http: FastifyInstance): void {
    const { connections } = this;
    http.server.on('connection', (socket) => connections.arrive(socket));
    http.addHook('onRequest', (request, reply, next) => {
      connections.request(request.raw, reply.raw);
      if (connections.refusal(request.raw.socket) === undefined) next();
      else void this.admitOrRefuse(request, reply, next);
    });
    http.removeContentTypeParser('text/plain');
    http.addHook('onRoute', (route) => {
      if (route.url !== GRAPHQL_PATH) return;
      route.errorHandler = (...args) => this.refuseBody(...args);
      route.bodyLimit = LIMITS.uploadBytes;
      route.preParsing = (request, reply, body, next) => {
        if (isUpload(request)) this.admitUpload(request, reply).then(() => next(null, body), next);
        else next(null, bounded(request, body));
      };
    });
  }

  /** Before a long body is read, its sender must be a player, and pays a unit of cost for each byte. */
  private async admitUpload(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { auth, meter } = this.begin(request, reply);
    const bytes = Number(request.headers['content-length']);
    if (!(await auth.ifValid())) throw tooLong();
    if (bytes > LIMITS.uploadBytes) throw overLimit('uploadBytes', 'bytes in an import', 'Send it in parts.');
    await meter.pay(bytes);
  }

  private async admitOrRefuse(request: FastifyRequest, reply: FastifyReply, next: () => void): Promise<void> {
    const { socket } = request.raw;
    const message = this.connections.refusal(socket);
    if (this.connections.admitAsPlayer(socket, (await this.begin(request, reply).auth.ifValid())?.id))
      return next();
    void reply
      .code(429)
      .headers({ connection: 'close', 'retry-after': '5' })
      .send({
        errors: [{ message, extensions: { code: 'RATE_LIMITED', limit: 'connections', retryAfter: 5 } }],
      });
  }

  private refuseBody(error: FastifyError | DomainError, request: FastifyRequest, reply: FastifyReply): void {
    if (error instanceof DomainError) {
      const errors = this.operations.refuse(this.begin(request, reply), error);
      const { status, headers } = headOf(errors[0]!);
      void reply
        .code(status!)
        .headers({ ...Object.fromEntries(headers), connection: 'close' })
        .send({ errors });
      return;
    }
    const { statusCode = 500 } = error;
    const message = statusCode === 415 ? 'Send the body as application/json.' : error.message;
    const cause =
      statusCode === 413
        ? tooLong()
        : statusCode < 500
          ? new GraphQLError(message, { extensions: { code: 'BAD_REQUEST' } })
          : error;
    void reply.code(statusCode).send({ errors: this.operations.refuse(this.begin(request, reply), cause) });
  }

  private begin(
    { id: requestId, raw, headers: { authorization } }: FastifyRequest,
    reply: FastifyReply,
  ): ApiContext {
    void reply.header('x-request-id', requestId).header('cache-control', 'no-store');
    return this.operations.begin(new LogLine('http', requestId), this.addresses.of(raw), authorization);
  }
}
