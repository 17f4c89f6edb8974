import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Games, idOfReopening, ReturnSeat } from '../games/index.js';
import { Players } from '../players/index.js';
import { forfeitsOf, type Comeback } from './comeback.js';
import { takeResult } from './progress.js';
import { Reopenings } from './reopenings.js';
import { gameIdFor, isInPlay, type Tournament } from './state.js';
import { TournamentGames } from './tournament-games.js';
import { Tournaments } from './tournaments.js';

/** Looks up what it takes to bring a member back to a club's tournament. */
@Injectable()
export class Comebacks {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly tournamentGames: TournamentGames,
    private readonly reopenings: Reopenings,
    private readonly games: Games,
    private readonly players: Players,
    private readonly commands: CommandBus,
  ) {}

  async of(id: string, entrant: string): Promise<Comeback> {
    const tournament = await this.withForfeitsTaken(id, entrant);
    const reopensAs = new Map<string, string>();
    for (const from of forfeitsOf(tournament, entrant).flatMap(({ result }) => result!.gameId ?? [])) {
      const { creator } = (await this.games.get(from)).game.setup;
      reopensAs.set(from, await idOfReopening(this.players, from, creator));
    }
    return { reopensAs, scoredRound: await this.scoredRound(tournament) };
  }

  /** Gives them their seat back at each table that has played on without them. */
  async returnToTables(tournament: Tournament, entrant: string): Promise<void> {
    for (const pairing of tournament.rounds.flat().filter(isInPlay)) {
      const [gameId, seat] = [gameIdFor(tournament, pairing), pairing.pair.indexOf(entrant)];
      if (seat >= 0 && (await this.games.find(gameId)))
        await this.commands.execute(new ReturnSeat(gameId, seat));
    }
  }

  /** A game may have been forfeited a moment ago, and the tournament not have heard yet. */
  private async withForfeitsTaken(id: string, entrant: string): Promise<Tournament> {
    const tournament = await this.reopenings.finish(id);
    for (const pairing of tournament.rounds.flat().filter(isInPlay)) {
      if (!pairing.leavers.includes(entrant)) continue;
      const stored = (await this.games.find(gameIdFor(tournament, pairing)))?.stored;
      const ending = stored && (await this.tournamentGames.endingOf(stored));
      if (ending) await this.tournaments.change(id, (now) => takeResult(now, pairing, ending));
    }
    return this.tournaments.get(id);
  }

  private async scoredRound(tournament: Tournament): Promise<number> {
    const { format, rounds } = tournament;
    let round = format === 'SWISS' ? rounds.length : 0;
    while (round > 0 && !(await this.tournamentGames.anyScored(tournament, rounds[round - 1]!))) round -= 1;
    return round;
  }
}
