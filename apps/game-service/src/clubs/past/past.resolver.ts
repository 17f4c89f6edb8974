import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Views, type GameView } from '../../games/index.js';
import {
  checkCommandId,
  Me,
  Rates,
  TypeDefs,
  type ApiContext,
  type Identity,
  type Maybe,
} from '../../platform/index.js';
import type { ResultsImport } from '../club-stream.js';
import { ClubView } from '../club-view.js';
import { ImportResults, TakeBackImport, type Allowance, type ImportReport } from './import-results.js';
import type { PastGameInput, ScoreInput } from './inputs.js';
import { PAST_SCHEMA } from './past.schema.js';
import { CorrectResult, RecordResult } from './record-result.js';

interface ToClub {
  readonly clubId: string;
  readonly commandId?: Maybe<string>;
}

const COST_OF_A_GAME = 20;

@Resolver('Club')
@TypeDefs(PAST_SCHEMA)
export class PastResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly views: Views,
    private readonly rates: Rates,
  ) {}

  @Mutation()
  async recordResult(
    @Me() me: Identity,
    @Context('address') address: string,
    @Args('input') { clubId, playedAt, scores, commandId }: ToClub & PastGameInput,
  ): Promise<GameView> {
    await this.rates.spend('statedGames', address, 1);
    const command = new RecordResult(clubId, me.id, playedAt, scores, checkCommandId(commandId));
    return this.views.game(await this.commands.execute(command));
  }

  @Mutation()
  async correctResult(
    @Me() me: Identity,
    @Context('address') address: string,
    @Args('input') input: { gameId: string; playedAt?: Maybe<string>; scores: ScoreInput[] },
  ): Promise<GameView> {
    await this.rates.spend('statedGames', address, 1);
    const command = new CorrectResult(input.gameId, me.id, input.playedAt, input.scores);
    return this.views.game(await this.commands.execute(command));
  }

  @Mutation()
  importResults(
    @Me() me: Identity,
    @Context() { address, meter, pacer }: ApiContext,
    @Args('input')
    { clubId, games, dryRun, commandId }: ToClub & { games: PastGameInput[]; dryRun?: Maybe<boolean> },
  ): Promise<ImportReport> {
    const allowance: Allowance = {
      pace: (count) => meter.pay(count * COST_OF_A_GAME).then(() => pacer.nextSlot('bulk')),
      store: (count) => this.rates.spendIfRoom('statedGames', address, count),
    };
    return this.commands.execute(
      new ImportResults(clubId, me.id, games, dryRun ?? false, checkCommandId(commandId), allowance),
    );
  }

  @Mutation()
  async takeBackImport(
    @Me() me: Identity,
    @Args() { clubId, importId }: ToClub & { importId: string },
  ): Promise<ClubView> {
    return new ClubView(await this.commands.execute(new TakeBackImport(clubId, me.id, importId)));
  }

  @ResolveField()
  imports(@Parent() { club }: ClubView): ResultsImport[] {
    return club.imports.filter(({ status }) => status === 'ADDING' || status === 'ADDED').reverse();
  }
}
