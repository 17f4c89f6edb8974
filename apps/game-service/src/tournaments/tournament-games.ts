import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { hasBegun, hasScore, seatsThatForfeit } from '@rollbook/game';
import { text } from '@rollbook/messages';
import type { HouseRules } from '@rollbook/rules';
import { FindClub } from '../clubs/index.js';
import {
  ArrangeGame,
  CallTime,
  checkGameChoices,
  Games,
  type Arrangement,
  type StoredGame,
} from '../games/index.js';
import { DomainError } from '../platform/index.js';
import { People } from './people.js';
import type { PairingEnding } from './progress.js';
import type { Begun } from './reseating.js';
import { entrantsIn, gameIdFor, isInPlay, type Pairing, type Tournament } from './state.js';

type GameTemplate = Omit<Arrangement, 'id' | 'fixture'>;

/** Makes the games of pairings, and reads how they ended. */
@Injectable()
export class TournamentGames {
  constructor(
    private readonly games: Games,
    private readonly people: People,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  /** The rules of a tournament that starts now. */
  async houseRulesNow({ clubId, preset }: Tournament): Promise<HouseRules | null> {
    const club = clubId === null ? null : await this.queries.execute(new FindClub(clubId));
    return club?.preset === preset ? club.houseRules : null;
  }

  /** A repeat changes nothing. */
  async make(tournament: Tournament, pairing: Pairing): Promise<void> {
    const { round, table } = pairing;
    const id = gameIdFor(tournament, pairing);
    if (await this.games.find(id)) return;
    const terms = await this.termsOf(tournament, entrantsIn(pairing.pair));
    const fixture = { tournamentId: tournament.id, round, table };
    await this.commands.execute(
      new ArrangeGame({ ...terms, choices: { ...terms.choices, fixedSeats: true }, id, fixture }),
    );
  }

  /** Whether a turn has been scored in any of these pairings. */
  async anyScored(tournament: Tournament, pairings: readonly Pairing[]): Promise<boolean> {
    for (const pairing of pairings) {
      const stored = (await this.games.find(gameIdFor(tournament, pairing)))?.stored;
      if (stored && hasScore(stored.game)) return true;
    }
    return false;
  }

  /** Of the latest round. */
  async begun(tournament: Tournament): Promise<Begun> {
    const tables: number[] = [];
    for (const pairing of tournament.rounds.at(-1) ?? []) {
      const game = (await this.games.find(gameIdFor(tournament, pairing)))?.stored?.game;
      if (game && (hasBegun(game) || game.phase === 'FINISHED')) tables.push(pairing.table);
    }
    return { round: tournament.rounds.length, tables };
  }

  /** A game from before rules version 3 has no event for a call of time. */
  async requireTimeCallable(tournament: Tournament, round: number): Promise<void> {
    for (const pairing of tournament.rounds[round - 1]?.filter(isInPlay) ?? []) {
      const game = (await this.games.find(gameIdFor(tournament, pairing)))?.stored?.game;
      if (game && !game.setup.fixedSeats)
        throw new DomainError(
          'CONFLICT',
          text('This round began under an earlier release, so time cannot be called on it.'),
        );
    }
  }

  /** Tells each game in play that time has been called on it, or that the call was taken back. */
  async tellTime(tournament: Tournament): Promise<void> {
    const told = tournament.rounds.flat().filter((each) => isInPlay(each) && each.timeCalled !== undefined);
    await Promise.all(
      told.map(async (pairing) => {
        const id = gameIdFor(tournament, pairing);
        if (await this.games.find(id)) await this.commands.execute(new CallTime(id, pairing.timeCalled!));
      }),
    );
  }

  /** Null while it is in play. */
  async endingOf({ id, game }: StoredGame): Promise<PairingEnding | null> {
    if (game.phase !== 'FINISHED') return null;
    const left = seatsThatForfeit(game);
    const events = left.length > 0 ? await this.games.read(id) : [];
    const turns = events.flatMap(({ type, data }) => (type === 'TurnStarted' ? data.seat : []));
    const finished = turns.slice(0, -1);
    return {
      gameId: id,
      winner: game.result?.winner ?? null,
      left,
      noShows: left.filter((seat) => !finished.includes(seat)),
      scores: game.seats.map(({ score }) => score),
      reason: game.reason,
    };
  }

  private async termsOf(tournament: Tournament, pair: readonly string[]): Promise<GameTemplate> {
    const { preset, moveSeconds, rated, clubId } = tournament;
    if (clubId === null) {
      const seats = pair.map((_, seat) => ({ kind: seat === 0 ? 'LOCAL' : 'OPEN' }) as const);
      const choices = checkGameChoices({ preset, moveSeconds, rated, seats });
      return { creator: pair[0]!, guests: pair.slice(1), members: [], choices };
    }
    const club = (await this.queries.execute(new FindClub(clubId)))!;
    return {
      creator: (await this.people.organiser(tournament)) ?? tournament.creator,
      guests: [],
      members: pair.map((id) => club.members.find((member) => member.id === id)!),
      choices: checkGameChoices({
        preset,
        houseRules: await this.houseRulesOf(tournament),
        clubId,
        dice: 'TABLE',
        listed: false,
        seats: pair.map(() => ({ kind: 'LOCAL' })),
      }),
    };
  }

  /** One that an earlier release started keeps the rules of its first game. */
  private async houseRulesOf(tournament: Tournament): Promise<HouseRules | null> {
    if (tournament.houseRules !== undefined) return tournament.houseRules;
    for (const pairing of tournament.rounds.flat()) {
      const first = (await this.games.find(gameIdFor(tournament, pairing)))?.stored;
      if (first) return first.game.setup.houseRules;
    }
    return this.houseRulesNow(tournament);
  }
}
