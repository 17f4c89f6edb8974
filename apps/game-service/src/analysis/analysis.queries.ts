import { Query, QueryHandler } from '@nestjs/cqrs';
import type { GameEvent } from '@rollbook/game';
import { text } from '@rollbook/messages';
import type { Advice, Analysis, AdviceQuestion } from '@rollbook/strategy';
import { Games } from '../games/index.js';
import { badInput, DomainError, Workers } from '../platform/index.js';
import type { adviseOn, analyseGame } from './analysis.worker.js';

const WORKER = new URL('./analysis.worker.js', import.meta.url);

export class AnalyseGame extends Query<Analysis> {
  constructor(
    readonly gameId: string,
    readonly afterVersion = 0,
    readonly first = Infinity,
  ) {
    super();
  }
}

@QueryHandler(AnalyseGame)
export class AnalyseGameHandler {
  constructor(
    private readonly games: Games,
    private readonly workers: Workers,
  ) {}

  async execute({ gameId, ...part }: AnalyseGame): Promise<Analysis> {
    const events: GameEvent[] = [];
    for await (const page of this.games.frames(gameId)) events.push(...page.map(({ event }) => event));
    try {
      return await this.workers.run<typeof analyseGame>('readers', WORKER, 'analyseGame', {
        events,
        ...part,
      });
    } catch (error) {
      if ((error as Error).name !== 'RangeError') throw error;
      throw new DomainError(
        'UNAVAILABLE',
        text('This game breaks its own rules, so it cannot be analysed. Its audit has the details.'),
      );
    }
  }
}

export class AskAdvice extends Query<Advice> {
  constructor(readonly question: AdviceQuestion) {
    super();
  }
}

@QueryHandler(AskAdvice)
export class AskAdviceHandler {
  constructor(private readonly workers: Workers) {}

  async execute({ question }: AskAdvice): Promise<Advice> {
    const advice = await this.workers.run<typeof adviseOn>('readers', WORKER, 'adviseOn', question);
    if ('problem' in advice) throw badInput(advice.field, advice.problem, advice.words);
    return advice;
  }
}
