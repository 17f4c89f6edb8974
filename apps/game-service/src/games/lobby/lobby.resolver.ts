import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import { Caller, checkCommandId, TypeDefs, type Maybe } from '../../platform/index.js';
import { checkEntropy } from '../inputs.js';
import { Views, type GameView } from '../views.js';
import { ChangeLobby } from './change-lobby.js';
import { CreateGame } from './create-game.js';
import { checkGameChoices, type CreateGameInput } from './game-choices.js';
import { LOBBY_SCHEMA } from './lobby.schema.js';

@Resolver()
@TypeDefs(LOBBY_SCHEMA)
export class LobbyResolver {
  constructor(
    private readonly commands: CommandBus,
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

  private async run(caller: Caller, command: CreateGame | ChangeLobby): Promise<GameView> {
    if (command instanceof ChangeLobby) caller.about(command.gameId);
    const stored = await this.commands.execute(command);
    caller.about(stored.id);
    return this.views.game(stored);
  }
}
