import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Caller, TypeDefs, type Maybe } from '../platform/index.js';
import { checkName, checkSecret } from './inputs.js';
import type { Player } from './player-stream.js';
import { FindPlayer, Rename, ReplaceToken, SignUp, type PlayerSession } from './players.handlers.js';
import { PLAYERS_SCHEMA } from './players.schema.js';

@Resolver()
@TypeDefs(PLAYERS_SCHEMA)
export class PlayersResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Query()
  async me(@Context('caller') caller: Caller): Promise<Player | null> {
    const identity = await caller.optional();
    return identity && this.player(identity.id);
  }

  @Query()
  async player(@Args('id') id: string): Promise<Player | null> {
    const player = await this.queries.execute(new FindPlayer(id));
    return player?.erased ? null : player;
  }

  @Mutation()
  signUp(@Args('name') name: string, @Args('program') program: Maybe<boolean>): Promise<PlayerSession> {
    return this.commands.execute(new SignUp(checkName('name', name), program ?? false));
  }

  @Mutation()
  async rename(@Context('caller') caller: Caller, @Args('name') name: string): Promise<Player> {
    return this.commands.execute(new Rename(await caller.required(), checkName('name', name)));
  }

  @Mutation()
  async replaceToken(
    @Context('caller') caller: Caller,
    @Args('secret') secret: Maybe<string>,
  ): Promise<PlayerSession> {
    return this.commands.execute(new ReplaceToken(await caller.required(), checkSecret(secret)));
  }
}
