import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import type { BotLevel } from '@rollbook/game';
import {
  checkCommandId,
  CostMeter,
  LogLine,
  Me,
  TypeDefs,
  type Identity,
  type Maybe,
} from '../../platform/index.js';
import { checkName } from '../../players/index.js';
import { Games } from '../games.js';
import { GameView, Views } from '../views.js';
import { PlayFrom } from './play-from.js';
import { PRACTICE_SCHEMA } from './practice.schema.js';

interface PlayFromArgs {
  readonly gameId: string;
  readonly version: number;
  readonly seat: number;
  readonly level?: Maybe<BotLevel>;
  readonly name?: Maybe<string>;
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
    @Me() me: Identity,
    @Context('meter') meter: CostMeter,
    @Context('log') log: LogLine,
    @Args() { gameId, version, seat, level, name, coach, commandId }: PlayFromArgs,
  ): Promise<GameView> {
    const request = {
      gameId,
      version,
      seat,
      level: level ?? 'CASUAL',
      coach: coach ?? false,
      ...(name != null && { name: checkName('name', name) }),
    };
    const command = new PlayFrom(me.id, request, checkCommandId(commandId));
    const { game } = await this.games.get(gameId);
    const stored = await meter.readEvents(game.version, 'showing', () => this.commands.execute(command));
    log.setGame(stored.id);
    return this.views.game(stored);
  }
}
