import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { GraphQLResolveInfo } from 'graphql';
import { DomainError } from '../errors.js';
import type { ApiContext } from './caller.js';

export const banned = (): DomainError =>
  new DomainError(
    'FORBIDDEN',
    "This server's operator has banned you. You can still look, and delete your account.",
  );

/** Marks a mutation that a banned player may make. */
export const EvenIfBanned = Reflector.createDecorator<true>({ transform: () => true });

@Injectable()
export class BanGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    if (context.getType() === 'http') return true;
    const [, , { caller }, { parentType }] =
      context.getArgs<[unknown, unknown, ApiContext, GraphQLResolveInfo]>();
    if (parentType.name !== 'Mutation' || this.reflector.get(EvenIfBanned, context.getHandler())) return true;
    if ((await caller.player())?.banned) throw banned();
    return true;
  }
}
