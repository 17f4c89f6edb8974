import { Query, QueryHandler } from '@nestjs/cqrs';
import { Games, type StoredGame } from '../games/index.js';
import { awaitsPlayers, gameIdFor, isInPlay, type Tournament } from './state.js';
import { Tournaments } from './tournaments.js';

export type TableStatus = 'NOT_STARTED' | 'PLAYING' | 'BETWEEN_ROUNDS' | 'NOT_IN_USE' | 'DONE' | 'OVER';

export interface TableNow {
  readonly status: TableStatus;
  /** Its game in play, or else its latest. */
  readonly game: StoredGame | null;
}

/** What goes on at one of a tournament's tables, which count from 0. */
export class FindTable extends Query<TableNow> {
  constructor(
    readonly tournamentId: string,
    readonly table: number,
  ) {
    super();
  }
}

/** How many tables a tournament has or, before its start, would have with its present entrants. */
export class CountTables extends Query<number> {
  constructor(readonly tournamentId: string) {
    super();
  }
}

function whyIdle({ status, rounds, roundCount }: Tournament, table: number): TableStatus {
  if (status !== 'PLAYING') return status === 'WAITING' ? 'NOT_STARTED' : 'OVER';
  const round = rounds.findLastIndex((pairings) => !pairings.every(awaitsPlayers)) + 1;
  const pairing = rounds[round - 1]?.[table];
  if (!pairing || pairing.result?.gameId === null) return 'NOT_IN_USE';
  return round === roundCount && pairing.result ? 'DONE' : 'BETWEEN_ROUNDS';
}

@QueryHandler(FindTable)
export class FindTableHandler {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly games: Games,
  ) {}

  async execute({ tournamentId, table }: FindTable): Promise<TableNow> {
    const tournament = await this.tournaments.get(tournamentId);
    const latestFirst = tournament.rounds.flatMap((round) => round[table] ?? []).reverse();
    let latest: StoredGame | null = null;
    for (const pairing of latestFirst) {
      if (latest && !isInPlay(pairing)) continue;
      const game: StoredGame | null = (await this.games.find(gameIdFor(tournament, pairing)))?.stored ?? null;
      if (game?.game.phase === 'PLAYING') return { status: 'PLAYING', game };
      latest ??= game;
    }
    return { status: whyIdle(tournament, table), game: latest };
  }
}

/** A knockout of twos has a table for each place in its bracket, and its byes leave some of them empty. */
function tablesAtStart({ format, entrants: { length }, tableSize }: Tournament): number {
  if (length < 2) return 0;
  const places = format === 'KNOCKOUT' && tableSize === 2 ? 2 ** Math.ceil(Math.log2(length)) : length;
  return Math.ceil(places / tableSize);
}

@QueryHandler(CountTables)
export class CountTablesHandler {
  constructor(private readonly tournaments: Tournaments) {}

  async execute({ tournamentId }: CountTables): Promise<number> {
    const tournament = await this.tournaments.get(tournamentId);
    const counts = tournament.rounds.map((round) => round.length);
    return counts.length > 0 ? Math.max(...counts) : tablesAtStart(tournament);
  }
}
