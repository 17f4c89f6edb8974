import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Caller, checkCommandId, TypeDefs, type Maybe } from '../../platform/index.js';
import { FindPlayer, type Player } from '../../players/index.js';
import { checkEntropy } from '../inputs.js';
import { GameView, Views } from '../views.js';
import { ChangeLobby, RemovePlayer } from './change-lobby.js';
import { CreateGame } from './create-game.js';
import { checkGameChoices, type CreateGameInput } from './game-choices.js';
import { LOBBY_SCHEMA } from './lobby.schema.js';
import { FindRematch, Rematch } from './rematch.js';

@Resolver('Game')
@TypeDefs(LOBBY_SCHEMA)
export class LobbyResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  @Mutation()
  async createGame(
    @Context('caller') caller: Caller,
    @Args('input') input: CreateGameInput,
  ): Promise<GameView> {
    const { id } = await caller.required();
    return this.run(caller, new CreateGame(id, checkGameChoices(input), checkCommandId(input.commandId)));
  }

  @Mutation()
  async joinGame(@Context('caller') caller: Caller, @Args('gameId') gameId: string): Promise<GameView> {
    const { id } = await caller.required();
    return this.run(caller, new ChangeLobby(gameId, id, { type: 'join', playerId: id }));
  }

  @Mutation()
  async leaveGame(@Context('caller') caller: Caller, @Args('gameId') gameId: string): Promise<GameView> {
    const { id } = await caller.required();
    return this.run(caller, new ChangeLobby(gameId, id, { type: 'leave', playerId: id }));
  }

  @Mutation()
  async startGame(
    @Context('caller') caller: Caller,
    @Args('gameId') gameId: string,
    @Args('entropy') entropy: Maybe<string>,
  ): Promise<GameView> {
    const { id } = await caller.required();
    return this.run(caller, new ChangeLobby(gameId, id, { type: 'start', ...checkEntropy(entropy) }));
  }

  @Mutation()
  async declineChallenge(
    @Context('caller') caller: Caller,
    @Args('gameId') gameId: string,
  ): Promise<GameView> {
    const { id } = await caller.required();
    return this.run(caller, new ChangeLobby(gameId, id, { type: 'decline', playerId: id }));
  }

  @Mutation()
  async removePlayer(
    @Context('caller') caller: Caller,
    @Args() { gameId, playerId }: { gameId: string; playerId: string },
  ): Promise<GameView> {
    return this.run(caller, new RemovePlayer(gameId, (await caller.required()).id, playerId));
  }

  @Mutation()
  async rematch(@Context('caller') caller: Caller, @Args('gameId') gameId: string): Promise<GameView> {
    return this.run(caller, new Rematch(gameId, (await caller.required()).id));
  }

  @ResolveField('rematch')
  async rematchOf(@Parent() { stored }: GameView): Promise<GameView | null> {
    const rematch =
      stored.game.phase === 'FINISHED' ? await this.queries.execute(new FindRematch(stored)) : null;
    return rematch && this.views.game(rematch);
  }

  @ResolveField()
  keptFor(@Parent() { stored: { game } }: GameView): Promise<(Player | null)[]> {
    return Promise.all(
      game.seats.map((_, seat) => this.queries.execute(new FindPlayer(game.setup.keptFor?.[seat] ?? ''))),
    );
  }

  private async run(
    caller: Caller,
    command: CreateGame | ChangeLobby | RemovePlayer | Rematch,
  ): Promise<GameView> {
    if ('gameId' in command) caller.about(command.gameId);
    const stored = await this.commands.execute(command);
    caller.about(stored.id);
    return this.views.game(stored);
  }
}
