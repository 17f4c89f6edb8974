import { createParamDecorator, Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { text } from '@rollbook/messages';
import type { GraphQLResolveInfo } from 'graphql';
import { DomainError } from '../errors.js';
import type { ApiContext } from './context.js';

type InGame = { readonly gameId?: string };
type ResolverArgs = [unknown, InGame & { readonly input?: InGame }, ApiContext, GraphQLResolveInfo];

export const banned = (): DomainError =>
  new DomainError(
    'FORBIDDEN',
    text("This server's operator has banned you. You can still look, and delete your account."),
  );

/** Opens a mutation to visitors with no token, or to banned players. */
export const Allow = Reflector.createDecorator<'visitors' | 'banned'>();

/** Gives a resolver the sender's `Identity`. On a query or a subscription, it also makes the token required. */
export const Me = createParamDecorator((_: unknown, context) =>
  context.getArgs<ResolverArgs>()[2].auth.required(),
);

/** Every mutation needs the token of a player who is not banned, unless `@Allow` says otherwise. */
@Injectable()
export class PlayerGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    if (context.getType() === 'http') return true;
    const [, args, { auth, log }, { parentType }] = context.getArgs<ResolverArgs>();
    // First, so that a refusal is logged with its game too.
    log.setGame((args.input ?? args).gameId);
    if (parentType.name !== 'Mutation') return true;
    const allowed = this.reflector.get(Allow, context.getHandler());
    const player = await (allowed === 'visitors' ? auth.ifValid() : auth.required());
    if (player?.banned && allowed !== 'banned') throw banned();
    return true;
  }
}
