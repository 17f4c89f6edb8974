import { Command, CommandHandler, Query, QueryBus, QueryHandler } from '@nestjs/cqrs';
import { FindReopening, FindRematch, Games, isTonights, ScoresFor, type StoredGame } from '../games/index.js';
import { Clock } from '../platform/index.js';
import { FindTable, type TableNow } from '../tournaments/index.js';
import { Scorers, tableOf } from './scorers.js';
import type { ScorerTable } from './streams.js';

export class KeepScore extends Command<ScorerTable> {
  constructor(
    readonly code: string,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(KeepScore)
export class KeepScoreHandler {
  constructor(private readonly scorers: Scorers) {}

  execute({ code, playerId }: KeepScore): Promise<ScorerTable> {
    return this.scorers.join(code, playerId);
  }
}

export class ReplaceScorerCode extends Command<string> {
  constructor(
    readonly code: string,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(ReplaceScorerCode)
export class ReplaceScorerCodeHandler {
  constructor(private readonly scorers: Scorers) {}

  execute({ code, playerId }: ReplaceScorerCode): Promise<string> {
    return this.scorers.replace(code, playerId);
  }
}

@QueryHandler(ScoresFor)
export class ScoresForHandler {
  constructor(
    private readonly scorers: Scorers,
    private readonly clock: Clock,
  ) {}

  /** A card that someone took home does not reopen last week's games. */
  async execute({ game, playerId }: ScoresFor): Promise<string | null> {
    return isTonights(game, this.clock.now()) ? this.scorers.hostFor(tableOf(game), playerId) : null;
  }
}

export class LookAtTable extends Query<TableNow> {
  constructor(readonly at: ScorerTable) {
    super();
  }
}

@QueryHandler(LookAtTable)
export class LookAtTableHandler {
  constructor(
    private readonly games: Games,
    private readonly queries: QueryBus,
  ) {}

  async execute({ at: { ownerId, table } }: LookAtTable): Promise<TableNow> {
    if (table !== null) return this.queries.execute(new FindTable(ownerId, table));
    const game = await this.latestFrom(await this.games.get(ownerId));
    return { status: game.game.phase === 'FINISHED' ? 'OVER' : 'PLAYING', game };
  }

  private async latestFrom(sheet: StoredGame): Promise<StoredGame> {
    if (sheet.game.phase !== 'FINISHED') return sheet;
    const reopened = await this.queries.execute(new FindReopening(sheet.id, sheet.game.setup.creator));
    const next = await (reopened ? this.games.get(reopened) : this.queries.execute(new FindRematch(sheet)));
    return next?.firstSheet === sheet.firstSheet ? this.latestFrom(next) : sheet;
  }
}
