import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import { Views, type GameView } from '../games/index.js';
import { Me, Rates, TypeDefs, type ApiContext, type Identity } from '../platform/index.js';
import { UploadGame, type Upload } from './upload-game.js';
import { UPLOADS_SCHEMA } from './uploads.schema.js';

@Resolver()
@TypeDefs(UPLOADS_SCHEMA)
export class UploadsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly views: Views,
    private readonly rates: Rates,
  ) {}

  @Mutation()
  async uploadGame(
    @Me() me: Identity,
    @Context() { address, meter, log }: ApiContext,
    @Args('input') upload: Upload,
  ): Promise<GameView> {
    // An event has about as many characters as its audit costs.
    await meter.pay(upload.record.length);
    const allow = (events: number): Promise<void> =>
      this.rates.spendIfRoom('uploadedEvents', address, events);
    const stored = await this.commands.execute(new UploadGame(me.id, upload, allow));
    log.setGame(stored.id);
    return this.views.game(stored);
  }
}
