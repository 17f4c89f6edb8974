import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import { badInput, Caller, TypeDefs, type Maybe } from '../platform/index.js';
import { checkName } from './names.js';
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
  player(@Args('id') id: string): Promise<Player | null> {
    return this.queries.execute(new FindPlayer(id));
  }

  @Mutation()
  signUp(@Args('name') name: string): Promise<PlayerSession> {
    return this.commands.execute(new SignUp(checkName('name', name)));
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
    if (secret != null && !/^[0-9a-f]{64}$/.test(secret))
      throw badInput('secret', 'must be 64 hex digits in lower case, drawn at random');
    return this.commands.execute(new ReplaceToken(await caller.required(), secret ?? undefined));
  }
}
