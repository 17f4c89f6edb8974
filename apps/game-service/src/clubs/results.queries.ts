import { Query, QueryHandler } from '@nestjs/cqrs';
import {
  CLUBS,
  finishedGamesOf,
  RESULTS,
  resultsOf,
  totalsOf,
  unfinishedGamesOf,
  type ResultRow,
  type Span,
  type Totals,
} from '@rollbook/read-models';
import { badInput, LIMITS, overLimit, Projections } from '../platform/index.js';

export class GetTotals extends Query<ReadonlyMap<string, Totals>> {
  constructor(
    readonly clubId: string,
    readonly span: Span,
  ) {
    super();
  }
}

@QueryHandler(GetTotals)
export class GetTotalsHandler {
  constructor(private readonly projections: Projections) {}

  execute({ clubId, span }: GetTotals): Promise<ReadonlyMap<string, Totals>> {
    // It joins the tables of both, so both must have caught up.
    return this.projections.query(CLUBS, () =>
      this.projections.query(RESULTS, (db) => totalsOf(db, clubId, span)),
    );
  }
}

/** A game's seats, in order of play. */
export type GameResult = readonly ResultRow[];

/** Oldest first. */
export class GetResults extends Query<GameResult[]> {
  constructor(
    readonly clubId: string,
    readonly span: Span,
  ) {
    super();
  }
}

@QueryHandler(GetResults)
export class GetResultsHandler {
  constructor(private readonly projections: Projections) {}

  async execute({ clubId, span }: GetResults): Promise<GameResult[]> {
    const rows = await this.projections.query(RESULTS, (db) =>
      resultsOf(db, clubId, span, LIMITS.results + 1),
    );
    if (rows.length > LIMITS.results)
      throw overLimit('results', "seats in a club's games at once", 'Ask for a shorter span of time.');
    const games: ResultRow[][] = [];
    for (const row of rows) {
      if (row.seat === 0) games.push([]);
      games.at(-1)!.push(row);
    }
    return games;
  }
}

/** With no span, those that are not over. */
export class ListClubGames extends Query<string[]> {
  constructor(
    readonly clubId: string,
    readonly span: Span | null,
    readonly before: string | null,
    readonly limit: number,
  ) {
    super();
  }
}

@QueryHandler(ListClubGames)
export class ListClubGamesHandler {
  constructor(private readonly projections: Projections) {}

  async execute({ clubId, span, before, limit }: ListClubGames): Promise<string[]> {
    const ids = await this.projections.query(RESULTS, (db) =>
      span ? finishedGamesOf(db, clubId, span, before, limit) : unfinishedGamesOf(db, clubId, limit),
    );
    if (!ids) throw badInput('after', 'must be the endCursor of an earlier page');
    return ids;
  }
}
