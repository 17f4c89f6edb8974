import { Command, CommandHandler, Query, QueryBus, QueryHandler } from '@nestjs/cqrs';
import { msg } from '@rollbook/messages';
import {
  listTournaments,
  TOURNAMENTS,
  tournamentsInvolving,
  type TournamentFilter,
} from '@rollbook/read-models';
import { findPreset } from '@rollbook/rules';
import { GetMembersToSeat, HasWithdrawn } from '../games/index.js';
import { badInput, Randomness, Projections, repeatableId } from '../platform/index.js';
import { Players } from '../players/index.js';
import { Ratings } from '../ratings/index.js';
import { Comebacks } from './comebacks.js';
import { decideInTournament, type Outset, type TournamentCommand } from './decide.js';
import type { TournamentEvent } from './evolve.js';
import { People } from './people.js';
import { Reopenings } from './reopenings.js';
import { tooLateToSwap, type Begun, type Swap } from './reseating.js';
import { followsField, pairingAt, type Tournament, type TournamentSetup } from './state.js';
import { TournamentGames } from './tournament-games.js';
import { Tournaments } from './tournaments.js';

export class CreateTournament extends Command<Tournament> {
  constructor(
    readonly playerId: string,
    readonly setup: TournamentSetup,
    readonly memberIds: readonly string[],
    readonly commandId: string | undefined,
  ) {
    super();
  }
}

async function requireMembers(
  queries: QueryBus,
  clubId: string,
  by: string,
  ids: readonly string[],
  field: string,
): Promise<void> {
  const members = await queries.execute(new GetMembersToSeat(clubId, by));
  if (!ids.every((id) => members.some((member) => member.id === id)))
    throw badInput(field, "must name members of the tournament's club");
}

@CommandHandler(CreateTournament)
export class CreateTournamentHandler {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly players: Players,
    private readonly queries: QueryBus,
    private readonly randomness: Randomness,
  ) {}

  async execute({ playerId, setup, memberIds, commandId }: CreateTournament): Promise<Tournament> {
    if (setup.clubId !== null)
      await requireMembers(this.queries, setup.clubId, playerId, memberIds, 'memberIds');
    const { salt } = (await this.players.find(playerId))!;
    const id = commandId === undefined ? this.randomness.id() : repeatableId(`tournament ${salt}`, commandId);
    const events: TournamentEvent[] = [
      { type: 'TournamentCreated', data: { ...setup, creator: playerId, salt: this.randomness.id() } },
      ...memberIds.map((entrant) => ({ type: 'EntrantJoined', data: { entrant } }) as const),
    ];
    return this.tournaments.create(id, setup.clubId, events, playerId, {
      key: 'create',
      request: repeatableId('', JSON.stringify([setup, memberIds])),
    });
  }
}

export type TournamentChange =
  | { readonly type: 'join' | 'withdraw'; readonly entrant: string }
  | ({ readonly type: 'swap' } & Omit<Swap, 'id'>)
  | { readonly type: 'callTime'; readonly round: number; readonly called: boolean }
  | { readonly type: 'start' | 'cancel' | 'resume' };

export class ChangeTournament extends Command<Tournament> {
  constructor(
    readonly id: string,
    readonly playerId: string,
    readonly change: TournamentChange,
    readonly commandId?: string,
  ) {
    super();
  }
}

@CommandHandler(ChangeTournament)
export class ChangeTournamentHandler {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly people: People,
    private readonly games: TournamentGames,
    private readonly comebacks: Comebacks,
    private readonly reopenings: Reopenings,
    private readonly ratings: Ratings,
    private readonly randomness: Randomness,
    private readonly queries: QueryBus,
  ) {}

  async execute({ id, playerId, change, commandId }: ChangeTournament): Promise<Tournament> {
    const tournament = await this.tournaments.get(id);
    const { clubId } = tournament;
    const actor = await this.people.actor(tournament, playerId);
    const key = `${playerId} ${commandId ?? this.randomness.id()}`;
    const receipt = commandId === undefined ? undefined : { key, request: JSON.stringify(change) };
    const send = (command: TournamentCommand): Promise<Tournament> =>
      this.tournaments.change(id, (now) => decideInTournament(now, actor, command), playerId, receipt);
    if (change.type === 'join' && clubId !== null && actor.role === 'ORGANISER') {
      await requireMembers(this.queries, clubId, playerId, [change.entrant], 'memberId');
      if ((await this.people.gone(tournament, [change.entrant])).get(change.entrant))
        throw badInput(
          'memberId',
          'is claimed by a player who is banned',
          msg('That name is claimed by a player who is banned.'),
        );
      const { entrant } = change;
      if (tournament.withdrawn.includes(entrant))
        return this.tournaments.oneAtATime(id, async () => {
          const comeback = await this.comebacks.of(id, entrant);
          // The seat goes first, so that a repeat after a crash still finds them withdrawn, and finishes the work.
          if (!tournament.cancelled) await this.comebacks.returnToTables(tournament, entrant);
          await send({ type: 'join', entrant, comeback });
          return this.reopenings.finish(id);
        });
    }
    switch (change.type) {
      case 'start':
        return send({ type: 'start', ...(await this.outsetOf(tournament)) });
      case 'resume':
        return send({ type: 'resume', attendance: await this.people.attendance(tournament) });
      case 'cancel':
        return send({ type: 'cancel' });
      case 'callTime':
        if (actor.role === 'ORGANISER') await this.games.requireTimeCallable(tournament, change.round);
        return this.tournaments.oneAtATime(id, async () => {
          const called = await send(change);
          await this.games.tellTime(called);
          return called;
        });
      case 'swap': {
        const swapId = repeatableId('', key);
        const swapped = await this.reseating(id, (begun) => send({ ...change, id: swapId, begun }));
        if (swapped.refusedReseatings.includes(swapId)) throw tooLateToSwap();
        return swapped;
      }
      default:
        return followsField(tournament) && tournament.status === 'PLAYING'
          ? this.reseating(id, (begun) => send({ ...change, begun }))
          : send(change);
    }
  }

  /** For a change that may seat the latest round again, so that its answer has the new tables. */
  private reseating(id: string, change: (begun: Begun) => Promise<unknown>): Promise<Tournament> {
    return this.tournaments.oneAtATime(id, async () => {
      await change(await this.games.begun(await this.reopenings.finish(id)));
      return this.reopenings.finish(id);
    });
  }

  private async outsetOf(tournament: Tournament): Promise<Outset> {
    return {
      ratings: await this.ratingsOf(tournament),
      houseRules: await this.games.houseRulesNow(tournament),
      attendance: await this.people.attendance(tournament),
    };
  }

  private async ratingsOf({ entrants, preset }: Tournament): Promise<Map<string, number>> {
    const { game } = findPreset(preset)!.rules;
    const ratings = await Promise.all(entrants.map((playerId) => this.ratings.of({ game, playerId })));
    return new Map(ratings.flatMap((rating) => (rating ? [[rating.playerId, rating.value]] : [])));
  }
}

export class ListTournaments extends Query<string[]> {
  constructor(readonly filter: TournamentFilter) {
    super();
  }
}

@QueryHandler(ListTournaments)
export class ListTournamentsHandler {
  constructor(private readonly projections: Projections) {}

  execute({ filter }: ListTournaments): Promise<string[]> {
    return this.projections.query(TOURNAMENTS, (db) => listTournaments(db, filter));
  }
}

/** Those of a club, or that a player made or entered. */
export class ListCalledOff extends Query<string[]> {
  constructor(readonly partyId: string) {
    super();
  }
}

@QueryHandler(ListCalledOff)
export class ListCalledOffHandler {
  constructor(private readonly projections: Projections) {}

  execute({ partyId }: ListCalledOff): Promise<string[]> {
    return this.projections.query(TOURNAMENTS, (db) =>
      tournamentsInvolving(db, [partyId], { calledOff: true }),
    );
  }
}

export class FindTournament extends Query<Tournament | null> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(FindTournament)
export class FindTournamentHandler {
  constructor(private readonly tournaments: Tournaments) {}

  execute({ id }: FindTournament): Promise<Tournament | null> {
    return this.tournaments.find(id);
  }
}

@QueryHandler(HasWithdrawn)
export class HasWithdrawnHandler {
  constructor(private readonly tournaments: Tournaments) {}

  async execute({ fixture, seat }: HasWithdrawn): Promise<boolean> {
    const tournament = await this.tournaments.get(fixture.tournamentId);
    const entrant = pairingAt(tournament, fixture).pair[seat];
    return tournament.withdrawn.some((each) => each === entrant);
  }
}
