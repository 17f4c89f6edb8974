// Nest, Fastify and Apollo as they come, with one mutation that does nothing: the least that a move could cost.
import 'reflect-metadata';
import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import { ApolloDriver } from '@nestjs/apollo';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { GraphQLModule, Mutation, Resolver } from '@nestjs/graphql';
import { FastifyAdapter } from '@nestjs/platform-fastify';

// Plain JavaScript has no decorator syntax, so the decorators are called.
class EmptyResolver {
  nothing() {
    return true;
  }
}
const { prototype } = EmptyResolver;
Mutation()(prototype, 'nothing', Object.getOwnPropertyDescriptor(prototype, 'nothing'));
Resolver()(EmptyResolver);

class EmptyModule {}
const graphql = GraphQLModule.forRoot({
  driver: ApolloDriver,
  typeDefs: 'type Query { nothing: Boolean } type Mutation { nothing: Boolean }',
  // Off in Rollbook too.
  plugins: [ApolloServerPluginCacheControlDisabled()],
  csrfPrevention: false,
});
Module({ imports: [graphql], providers: [EmptyResolver] })(EmptyModule);

const app = await NestFactory.create(EmptyModule, new FastifyAdapter(), { logger: false, bodyParser: false });
await app.listen(0, '127.0.0.1');
console.log(`The empty server is at ${await app.getUrl()}`);
