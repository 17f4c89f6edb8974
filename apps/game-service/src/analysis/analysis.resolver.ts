import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { seatLabels } from '@rollbook/game';
import type { HouseRules } from '@rollbook/rules';
import {
  describeMove,
  describeSeat,
  type GradedDecision,
  type Question,
  type Weighed,
} from '@rollbook/strategy';
import { checkRules, GameView } from '../games/index.js';
import { Caller, TypeDefs, type Maybe } from '../platform/index.js';
import { AnalyseGame, AskAdvice } from './analysis.queries.js';
import { ANALYSIS_SCHEMA } from './analysis.schema.js';

interface AdviceArgs extends Omit<Question, 'rules'> {
  readonly preset: string;
  readonly houseRules?: Maybe<HouseRules>;
}

const MOVE_KINDS = { roll: 'ROLL', setAside: 'SET_ASIDE', bank: 'BANK' };

const plainFace = (face: string): string => face.trim().toUpperCase();

function alternativeView(alternative: Weighed): object {
  const { choice } = alternative;
  return {
    ...alternative,
    move: MOVE_KINDS[choice.type],
    piggyback: 'piggyback' in choice,
    text: () => describeMove(alternative),
  };
}

function decisionView(decision: GradedDecision): object {
  const alternatives = decision.alternatives.map(alternativeView);
  return { ...decision, alternatives, best: alternatives[0], played: alternatives[decision.played] };
}

@Resolver('Game')
@TypeDefs(ANALYSIS_SCHEMA)
export class AnalysisResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField()
  async analysis(@Context('caller') caller: Caller, @Parent() view: GameView): Promise<object | null> {
    const { game } = view.stored;
    if (game.phase !== 'FINISHED' || game.starter === null) return null;
    const analysis = await caller.readEvents(view.length, 'judging', () =>
      this.queries.execute(new AnalyseGame(view.id)),
    );
    const labels = seatLabels(await view.names.all(game));
    return {
      ...analysis,
      steps: () =>
        analysis.steps.map((step) => ({ ...step, decision: step.decision && decisionView(step.decision) })),
      seats: analysis.seats.map((totals, seat) => ({
        ...totals,
        seat,
        text: describeSeat(analysis, seat, labels[seat]!),
      })),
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
    const alternatives = advice.alternatives.map(alternativeView);
    return { ...advice, alternatives, best: alternatives[0] };
  }
}
