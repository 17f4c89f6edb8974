import { Injectable } from '@nestjs/common';
import { CommandBus, CommandHandler, QueryHandler } from '@nestjs/cqrs';
import { text } from '@rollbook/messages';
import { CallOff, CopyToReopen, MayReopenPairing, ReopenPairing } from '../games/index.js';
import { DomainError } from '../platform/index.js';
import { answerReopening, askReopening } from './progress.js';
import { Reseatings } from './reseatings.js';
import { dependentsOf, gameIdFor, isInPlay, pairingAt, type PairingPlace, type Tournament } from './state.js';
import { TournamentGames } from './tournament-games.js';
import { Tournaments } from './tournaments.js';

/**
 * A reopening spans several streams. It is first stored as asked, which stops all pairing. Then each game that depends
 * on it is called off, which fails if a turn got there first. Each step can be repeated, so a crash only delays it.
 */
@Injectable()
export class Reopenings {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly games: TournamentGames,
    private readonly reseatings: Reseatings,
    private readonly commands: CommandBus,
  ) {}

  /** Carries out the reopenings that were asked for, and any reseating that is due. */
  async finish(id: string): Promise<Tournament> {
    const tournament = await this.tournaments.get(id);
    const [asked] = tournament.reopenings;
    if (!asked) return (await this.reseatings.step(tournament)) ? this.finish(id) : tournament;
    const granted = await this.callOffDependents(tournament, asked);
    if (granted && asked.from !== null)
      await this.commands.execute(new CopyToReopen(asked.from, asked.gameId!));
    await this.games.tellTime(
      await this.tournaments.change(id, (now) => answerReopening(now, asked, granted)),
    );
    return this.finish(id);
  }

  /** The earliest goes first. Only the last can be in play, so a refusal leaves every game as it was. */
  private async callOffDependents(tournament: Tournament, place: PairingPlace): Promise<boolean> {
    for (const pairing of dependentsOf(tournament, place)) {
      if (pairing.result?.gameId === null) continue;
      // Or another node could make it once it has been passed over here.
      if (isInPlay(pairing)) await this.games.make(tournament, pairing);
      if (!(await this.commands.execute(new CallOff(gameIdFor(tournament, pairing))))) return false;
    }
    return true;
  }
}

@CommandHandler(ReopenPairing)
export class ReopenPairingHandler {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly reopenings: Reopenings,
  ) {}

  execute({ fixture: { tournamentId: id, round, table }, from, gameId }: ReopenPairing): Promise<void> {
    return this.tournaments.oneAtATime(id, async () => {
      await this.reopenings.finish(id);
      await this.tournaments.change(id, (now) => askReopening(now, { round, table, from, gameId }));
      if (pairingAt(await this.reopenings.finish(id), { round, table }).reopenedAs !== gameId)
        throw new DomainError(
          'CONFLICT',
          text('A turn has been scored in a later game that depends on this one, so this result stands.'),
        );
    });
  }
}

@QueryHandler(MayReopenPairing)
export class MayReopenPairingHandler {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly games: TournamentGames,
  ) {}

  async execute({ fixture, gameId }: MayReopenPairing): Promise<boolean> {
    const tournament = await this.tournaments.get(fixture.tournamentId);
    if (gameIdFor(tournament, pairingAt(tournament, fixture)) !== gameId) return false;
    return !(await this.games.anyScored(tournament, dependentsOf(tournament, fixture)));
  }
}
