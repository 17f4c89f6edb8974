import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { apiObjection, seatLabels } from '@rollbook/game';
import { english } from '@rollbook/messages';
import type { HouseRules } from '@rollbook/rules';
import { apiAlternative, apiSeats, apiSteps, type AdviceQuestion } from '@rollbook/strategy';
import { checkRules, GameView } from '../games/index.js';
import { checkRange, CostMeter, Pacer, TypeDefs, type Maybe } from '../platform/index.js';
import { AnalyseGame, AskAdvice } from './analysis.queries.js';
import { ANALYSIS_SCHEMA } from './analysis.schema.js';

interface AdviceArgs extends Omit<AdviceQuestion, 'rules'> {
  readonly preset: string;
  readonly houseRules?: Maybe<HouseRules>;
}

const plainFace = (face: string): string => face.trim().toUpperCase();

@Resolver('Game')
@TypeDefs(ANALYSIS_SCHEMA)
export class AnalysisResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField()
  async analysis(
    @Context('meter') meter: CostMeter,
    @Context('pacer') pacer: Pacer,
    @Parent() view: GameView,
    @Args() { afterVersion, first }: { afterVersion?: Maybe<number>; first?: Maybe<number> },
  ): Promise<object | null> {
    const part = [
      checkRange('afterVersion', afterVersion ?? 0, 0),
      first == null ? Infinity : checkRange('first', first, 1),
    ] as const;
    const { game } = view.stored;
    if (game.phase !== 'FINISHED' || game.starter === null) return null;
    const analysis = await meter.readEvents(view.length, 'judging', () =>
      this.queries.execute(new AnalyseGame(view.id, ...part)),
    );
    const labels = seatLabels(await view.names.all(game));
    return {
      ...analysis,
      steps: () => pacer.inSteps(apiSteps(analysis)),
      seats: apiSeats(analysis, labels),
    };
  }

  @Query()
  async advice(@Args('input') { preset, houseRules, faces, flash, ...turn }: AdviceArgs): Promise<object> {
    const question = {
      ...turn,
      rules: checkRules(preset, houseRules).rules,
      faces: faces?.map(plainFace),
      flash: flash && plainFace(flash),
    };
    const advice = await this.queries.execute(new AskAdvice(question));
    const alternatives = advice.alternatives.map(apiAlternative);
    return {
      ...advice,
      alternatives,
      best: alternatives[0],
      why: english(advice.why),
      bankObjection: advice.bankObjection && apiObjection(advice.bankObjection),
    };
  }
}
