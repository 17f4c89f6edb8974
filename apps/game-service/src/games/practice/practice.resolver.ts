import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import type { BotLevel } from '@rollbook/game';
import { Caller, checkCommandId, TypeDefs, type Maybe } from '../../platform/index.js';
import { Games } from '../games.js';
import { GameView, Views } from '../views.js';
import { PlayFrom } from './play-from.js';
import { PRACTICE_SCHEMA } from './practice.schema.js';

interface PlayFromArgs {
  readonly gameId: string;
  readonly version: number;
  readonly seat: number;
  readonly level?: Maybe<BotLevel>;
  readonly coach?: Maybe<boolean>;
  readonly commandId?: Maybe<string>;
}

@Resolver()
@TypeDefs(PRACTICE_SCHEMA)
export class PracticeResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly games: Games,
    private readonly views: Views,
  ) {}

  @Mutation()
  async playFrom(
    @Context('caller') caller: Caller,
    @Args() { gameId, version, seat, level, coach, commandId }: PlayFromArgs,
  ): Promise<GameView> {
    const { id } = await caller.required();
    const request = { gameId, version, seat, level: level ?? 'CASUAL', coach: coach ?? false };
    const command = new PlayFrom(id, request, checkCommandId(commandId));
    const { game } = await this.games.get(gameId);
    const stored = await caller.readEvents(game.version, 'showing', () => this.commands.execute(command));
    caller.about(stored.id);
    return this.views.game(stored);
  }
}
