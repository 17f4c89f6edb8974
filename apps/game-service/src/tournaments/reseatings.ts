import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { CallOff, Games } from '../games/index.js';
import { answerReseating, followField } from './reseating.js';
import { gameIdFor, type Reseating, type Tournament } from './state.js';
import { TournamentGames } from './tournament-games.js';
import { Tournaments } from './tournaments.js';

/** As with a reopening, it is stored as asked, its games are called off, and then it is answered. */
@Injectable()
export class Reseatings {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly tournamentGames: TournamentGames,
    private readonly games: Games,
    private readonly commands: CommandBus,
  ) {}

  /** Takes the next step that is due. False if there is none. */
  async step(tournament: Tournament): Promise<boolean> {
    const { id, status, reseating, fieldChanged } = tournament;
    if (reseating) {
      const outcome = await this.callOff(tournament, reseating);
      await this.tournaments.change(id, (now) => answerReseating(now, reseating, outcome));
    } else if (fieldChanged && status === 'PLAYING') {
      const begun = await this.tournamentGames.begun(tournament);
      await this.tournaments.change(id, (now) => followField(now, begun));
    } else return false;
    return true;
  }

  private async callOff(
    tournament: Tournament,
    { round, tables }: Reseating,
  ): Promise<{ granted: boolean; calledOff: number[] }> {
    const calledOff: number[] = [];
    for (const { table } of tables) {
      const pairing = tournament.rounds[round - 1]![table];
      if (!pairing || pairing.result?.gameId === null) continue;
      // Or another node could make it once it has been passed over here.
      await this.tournamentGames.make(tournament, pairing);
      const gameId = gameIdFor(tournament, pairing);
      await this.commands.execute(new CallOff(gameId));
      if (!(await this.games.get(gameId)).calledOff) return { granted: false, calledOff };
      calledOff.push(table);
    }
    return { granted: true, calledOff };
  }
}
