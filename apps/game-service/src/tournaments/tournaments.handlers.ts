import { Command, CommandHandler, Query, QueryBus, QueryHandler } from '@nestjs/cqrs';
import { listTournaments, TOURNAMENTS, type TournamentFilter } from '@rollbook/read-models';
import { findPreset } from '@rollbook/rules';
import { GetMembersToSeat, MayReplay } from '../games/index.js';
import { badInput, DomainError, newId, Projections, repeatableId } from '../platform/index.js';
import { Players } from '../players/index.js';
import { Ratings } from '../ratings/index.js';
import { cancel, join, mayChange, start, withdraw } from './decide.js';
import type { Tournament, TournamentEvent, TournamentSetup } from './tournament-stream.js';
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
  ) {}

  async execute({ playerId, setup, memberIds, commandId }: CreateTournament): Promise<Tournament> {
    if (setup.clubId !== null)
      await requireMembers(this.queries, setup.clubId, playerId, memberIds, 'memberIds');
    const { salt } = (await this.players.find(playerId))!;
    const id = commandId === undefined ? newId() : repeatableId(`tournament ${salt}`, commandId);
    const events: TournamentEvent[] = [
      { type: 'TournamentCreated', data: { ...setup, creator: playerId, salt: newId() } },
      ...memberIds.map((entrant) => ({ type: 'EntrantJoined', data: { entrant } }) as const),
    ];
    return this.tournaments.create(id, events, playerId, {
      key: 'create',
      request: repeatableId('', JSON.stringify([setup, memberIds])),
    });
  }
}

export type TournamentChange =
  { readonly type: 'start' | 'cancel' } | { readonly type: 'join' | 'withdraw'; readonly entrant: string };

export class ChangeTournament extends Command<Tournament> {
  constructor(
    readonly id: string,
    readonly playerId: string,
    readonly change: TournamentChange,
  ) {
    super();
  }
}

@CommandHandler(ChangeTournament)
export class ChangeTournamentHandler {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly ratings: Ratings,
    private readonly queries: QueryBus,
  ) {}

  async execute({ id, playerId, change }: ChangeTournament): Promise<Tournament> {
    const tournament = await this.tournaments.get(id);
    const { clubId, creator } = tournament;
    const own = clubId === null && 'entrant' in change && change.entrant === playerId;
    if (!own && playerId !== creator)
      throw new DomainError('FORBIDDEN', "Only the tournament's organiser can do this.");
    if (change.type === 'join' && !own) {
      if (clubId === null) throw badInput('memberId', "is for a club's tournament only");
      await requireMembers(this.queries, clubId, playerId, [change.entrant], 'memberId');
    }
    const ratings = change.type === 'start' ? await this.ratingsOf(tournament) : new Map<string, number>();
    const decide = (now: Tournament): TournamentEvent[] => {
      if ('entrant' in change) return (change.type === 'join' ? join : withdraw)(now, change.entrant);
      return change.type === 'start' ? start(now, ratings) : cancel(now);
    };
    return this.tournaments.change(id, decide, playerId);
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

@QueryHandler(MayReplay)
export class MayReplayHandler {
  constructor(private readonly tournaments: Tournaments) {}

  async execute({ fixture: { tournamentId, round } }: MayReplay): Promise<boolean> {
    return mayChange(await this.tournaments.get(tournamentId), round);
  }
}
