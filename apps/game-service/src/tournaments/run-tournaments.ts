import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { LogEvent } from '@rollbook/event-store';
import { gameIdOf, idIn } from '@rollbook/read-models';
import { FindReopening, Games, metaOf, Withdraw } from '../games/index.js';
import { Reacts, type Reaction } from '../platform/index.js';
import { after } from './evolve.js';
import { People } from './people.js';
import {
  askReopening,
  canBePlayed,
  moveOn,
  noteArranged,
  takeAttendance,
  takeResult,
  walkOver,
} from './progress.js';
import { Reopenings } from './reopenings.js';
import { awaitsPlayers, gameIdFor, isInPlay, pairingAt, type Pairing, type Tournament } from './state.js';
import { TournamentGames } from './tournament-games.js';
import { Tournaments } from './tournaments.js';

const CAUSES = new Set([
  ...['RoundPaired', 'TablePaired', 'PairingDecided', 'EntrantWithdrew'],
  ...['ReopeningAsked', 'TournamentResumed', 'EntrantJoined', 'EntrantReturned'],
  ...['ReseatingAsked', 'RoundReseated', 'TimeCalled', 'TimeCallLifted'],
]);
const GAME_CAUSES = new Set(['GameEnded', 'GameReopened']);

/** Makes each round's games, takes their results, and pairs the next. Every step is safe to repeat, on any node. */
@Reacts()
export class RunTournaments implements Reaction {
  readonly name = 'tournaments';
  readonly version = 1;
  readonly delayMs = 0;

  constructor(
    private readonly tournaments: Tournaments,
    private readonly tournamentGames: TournamentGames,
    private readonly reopenings: Reopenings,
    private readonly people: People,
    private readonly games: Games,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  hear(event: LogEvent): ReturnType<Reaction['hear']> {
    return CAUSES.has(event.type) || (GAME_CAUSES.has(event.type) && metaOf(event).fixture)
      ? 'REACT'
      : 'IGNORE';
  }

  react({ stream }: LogEvent): Promise<void> {
    const id = idIn(stream, 'tournament');
    return id === null
      ? this.followGame(gameIdOf(stream)!)
      : this.tournaments.oneAtATime(id, () => this.advance(id));
  }

  private async followGame(gameId: string): Promise<void> {
    const stored = await this.games.get(gameId);
    if (!stored.fixture) return;
    const { tournamentId: id, round, table } = stored.fixture;
    const place = { round, table };
    const ending = await this.tournamentGames.endingOf(stored);
    await this.tournaments.oneAtATime(id, async () => {
      const tournament = await this.reopenings.finish(id);
      const from = gameIdFor(tournament, pairingAt(tournament, place));
      // An earlier release reopened the game first, and may have stopped before it told the tournament.
      const reopens = new FindReopening(from, stored.game.setup.creator);
      if (from !== gameId && (await this.queries.execute(reopens)) === gameId) {
        await this.tournaments.change(id, (now) => askReopening(now, { ...place, from, gameId }));
        await this.reopenings.finish(id);
      }
      if (ending) await this.tournaments.change(id, (now) => takeResult(now, place, ending));
    });
  }

  /** A later cause takes the place of an earlier one, so this does all that is due, whatever its cause. */
  private async advance(id: string): Promise<void> {
    const tournament = await this.reopenings.finish(id);
    if (tournament.status !== 'PLAYING') return;
    const pairings = tournament.rounds.flat();
    const inPlay = pairings.filter(isInPlay);
    const due = inPlay.filter(({ arranged, leavers }) => !arranged || leavers.length > 0);
    await Promise.all(due.map((pairing) => this.settle(tournament, pairing)));
    await this.tournamentGames.tellTime(tournament);
    const made = new Set(due.map((pairing) => gameIdFor(tournament, pairing)));
    await this.tournaments.change(id, (now) => noteArranged(now, made));
    if (inPlay.length > 0 && !pairings.some(awaitsPlayers)) return;
    // Nobody is paired who has only just gone.
    const attendance = await this.people.attendance(tournament);
    await this.tournaments.change(id, (now) => {
      const departures = takeAttendance(now, attendance);
      return [...departures, ...moveOn(after(now, departures))];
    });
  }

  /** Sees that a pairing has its game, and that whoever has withdrawn from it loses. */
  private async settle(tournament: Tournament, pairing: Pairing): Promise<void> {
    if (canBePlayed(pairing)) await this.tournamentGames.make(tournament, pairing);
    const gameId = gameIdFor(tournament, pairing);
    if (await this.games.find(gameId))
      for (const entrant of pairing.leavers)
        await this.commands.execute(new Withdraw(gameId, entrant, pairing.pair.indexOf(entrant)));
    else await this.tournaments.change(tournament.id, (now) => walkOver(now, pairing, gameId));
  }
}
