import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { ApolloDriverConfig } from '@nestjs/apollo';
import { Inject, Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { GqlOptionsFactory, GraphQLWsSubscriptionsConfig } from '@nestjs/graphql';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { Scheduler } from '../limits/scheduler.js';
import { LOGGER } from '../tokens.js';
import { documentCache, VALIDATION_OPTIONS } from './documents.js';
import { GRAPHQL_PATH, OverHttp } from './over-http.js';
import { OverSockets } from './over-sockets.js';
import { publicSchema, ROOT_SCHEMA } from './root.schema.js';
import { SharedResults } from './shared-results.js';
import { stringifyInSteps } from './stringify.js';

/** Adds a resolver's part of the schema to the whole. */
export const TypeDefs = DiscoveryService.createDecorator<string>();

@Injectable()
export class GraphqlOptions implements GqlOptionsFactory<ApolloDriverConfig> {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly http: OverHttp,
    private readonly sockets: OverSockets,
    private readonly scheduler: Scheduler,
    private readonly shared: SharedResults,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  createGqlOptions(): ApolloDriverConfig {
    const { discovery, http, sockets, scheduler, shared } = this;
    const parts = discovery
      .getProviders({ metadataKey: TypeDefs.KEY })
      .map((resolver) => discovery.getMetadataByDecorator(TypeDefs, resolver)!);
    const documents = documentCache();
    return {
      path: GRAPHQL_PATH,
      typeDefs: [ROOT_SCHEMA, ...parts].join('\n'),
      transformSchema: publicSchema,
      context: (request: FastifyRequest, reply: FastifyReply) => http.context(request, reply),
      plugins: [
        http.plugin(),
        ApolloServerPluginCacheControlDisabled(),
        ApolloServerPluginSchemaReportingDisabled(),
        ApolloServerPluginUsageReportingDisabled(),
      ],
      subscriptions: {
        'graphql-ws': { server: sockets.server(), ...(sockets.hooks() as GraphQLWsSubscriptionsConfig) },
      },
      documentStore: {
        get: (key) => Promise.resolve(documents.get(key)),
        set: (key, document) => Promise.resolve(void documents.set(key, document)),
        delete: (key) => Promise.resolve(documents.delete(key)),
      },
      async stringifyResult(answer) {
        const data = shared.textOf(answer.data);
        if (data !== undefined) return `{"data":${data}}\n`;
        return `${await stringifyInSteps(answer, () => scheduler.nextSlot('answers'))}\n`;
      },
      validationOptions: VALIDATION_OPTIONS,
      introspection: true,
      // Nest's page loads from the internet. Ours is at /graphiql.
      graphiql: false,
      persistedQueries: false,
      // The API takes a token from a header and never from a cookie, so another site cannot act for a player.
      csrfPrevention: false,
      includeStacktraceInErrorResponses: false,
      autoTransformHttpErrors: false,
      logger: this.logger,
    };
  }
}
