import { CommandBus } from '@nestjs/cqrs';
import { Context, Mutation, Resolver } from '@nestjs/graphql';
import { Caller, EvenIfBanned, TypeDefs } from '../platform/index.js';
import { Erase } from './erase.js';
import { ERASURE_SCHEMA } from './erasure.schema.js';

@Resolver()
@TypeDefs(ERASURE_SCHEMA)
export class ErasureResolver {
  constructor(private readonly commands: CommandBus) {}

  @Mutation()
  @EvenIfBanned()
  async deleteAccount(@Context('caller') caller: Caller): Promise<boolean> {
    await this.commands.execute(new Erase((await caller.required()).id));
    return true;
  }
}
