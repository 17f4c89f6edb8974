import { Query, QueryHandler } from '@nestjs/cqrs';
import {
  CLUBS,
  gamesOfClub,
  nextResults,
  nextResultsOf,
  RESULTS,
  totalsOf,
  type ClubGamesFilter,
  type ResultMark,
  type Span,
  type Totals,
} from '@rollbook/read-models';
import { badInput, LIMITS, overLimit, Projections, type Pacer } from '../platform/index.js';
import { History } from './history.js';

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

/** A history, of the games that one member played or of all, and how many seats it took to work out. */
export class GetHistory extends Query<{ history: History; seats: number }> {
  constructor(
    readonly clubId: string,
    readonly memberId: string | null,
    readonly span: Span,
    readonly pacer: Pacer,
  ) {
    super();
  }
}

@QueryHandler(GetHistory)
export class GetHistoryHandler {
  constructor(private readonly projections: Projections) {}

  execute({ clubId, memberId, span, pacer }: GetHistory): Promise<{ history: History; seats: number }> {
    return this.projections.query(RESULTS, async (db) => {
      const history = new History();
      let seats = 0;
      for (let after: ResultMark | null = null; ;) {
        const games = await pacer.read('bulk', () =>
          memberId === null ? nextResults(db, clubId, span, after) : nextResultsOf(db, memberId, span, after),
        );
        if (games.length === 0) return { history, seats };
        for (const game of games) {
          history.add(game);
          seats += game.length;
        }
        if (seats > LIMITS.results)
          throw overLimit('results', "seats in a club's games at once", 'Ask for a shorter span of time.');
        after = games.at(-1)![0]!;
      }
    });
  }
}

export class ListClubGames extends Query<string[]> {
  constructor(readonly filter: ClubGamesFilter) {
    super();
  }
}

@QueryHandler(ListClubGames)
export class ListClubGamesHandler {
  constructor(private readonly projections: Projections) {}

  async execute({ filter }: ListClubGames): Promise<string[]> {
    const ids = await this.projections.query(RESULTS, (db) => gamesOfClub(db, filter));
    if (!ids) throw badInput('after', 'must be the endCursor of an earlier page');
    return ids;
  }
}
