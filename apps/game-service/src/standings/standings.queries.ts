import { Query, QueryHandler } from '@nestjs/cqrs';
import {
  GAMES,
  highScoreOf,
  highScores,
  listGames,
  opponentsOf,
  PLAYERS,
  playerStats,
  RESULTS,
  SCORES,
  tableStats,
  type Board,
  type GameFilter,
  type HighScore,
  type PlayerStats,
} from '@rollbook/read-models';
import { badInput, LIMITS, Projections } from '../platform/index.js';

export const badCursor = (): Error => badInput('after', 'must be the endCursor of an earlier page');

export class ListGames extends Query<string[]> {
  constructor(readonly filter: GameFilter) {
    super();
  }
}

export class GetStats extends Query<PlayerStats> {
  constructor(
    readonly playerId: string,
    readonly unlistedToo: boolean,
  ) {
    super();
  }
}

export class GetHighScores extends Query<HighScore[]> {
  constructor(
    readonly preset: string,
    readonly board: Board,
    readonly limit: number,
    readonly skip: number,
  ) {
    super();
  }
}

@QueryHandler(ListGames)
export class ListGamesHandler {
  constructor(private readonly projections: Projections) {}

  async execute({ filter }: ListGames): Promise<string[]> {
    const ids = await this.projections.query([GAMES, PLAYERS], (db) => listGames(db, filter));
    if (!ids) throw badCursor();
    return ids;
  }
}

@QueryHandler(GetStats)
export class GetStatsHandler {
  constructor(private readonly projections: Projections) {}

  async execute({ playerId, unlistedToo }: GetStats): Promise<PlayerStats> {
    const [server, table] = await Promise.all([
      this.projections.query(SCORES, (db) => playerStats(db, playerId, unlistedToo)),
      this.projections.query(RESULTS, (db) => tableStats(db, playerId, unlistedToo)),
    ]);
    return {
      games: server.games + table.games,
      wins: server.wins + table.wins,
      turns: server.turns + table.turns,
      busts: server.busts + table.busts,
      bestTurn: Math.max(server.bestTurn, table.bestTurn),
    };
  }
}

@QueryHandler(GetHighScores)
export class GetHighScoresHandler {
  constructor(private readonly projections: Projections) {}

  execute({ preset, board, limit, skip }: GetHighScores): Promise<HighScore[]> {
    return this.projections.query([SCORES, PLAYERS], (db) => highScores(db, preset, board, limit, skip));
  }
}

export class GetHighScoreOf extends Query<HighScore | null> {
  constructor(
    readonly preset: string,
    readonly board: Board,
    readonly playerId: string,
  ) {
    super();
  }
}

@QueryHandler(GetHighScoreOf)
export class GetHighScoreOfHandler {
  constructor(private readonly projections: Projections) {}

  execute({ preset, board, playerId }: GetHighScoreOf): Promise<HighScore | null> {
    return this.projections.query([SCORES, PLAYERS], (db) => highScoreOf(db, preset, board, playerId));
  }
}

export class ListOpponents extends Query<string[]> {
  constructor(
    readonly playerId: string,
    readonly viewer: string | null,
  ) {
    super();
  }
}

@QueryHandler(ListOpponents)
export class ListOpponentsHandler {
  constructor(private readonly projections: Projections) {}

  execute({ playerId, viewer }: ListOpponents): Promise<string[]> {
    return this.projections.query([GAMES, PLAYERS], (db) => opponentsOf(db, playerId, viewer, LIMITS.page));
  }
}
