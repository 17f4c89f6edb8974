import { Command, CommandHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { text } from '@rollbook/messages';
import { CLUBS, clubsOf } from '@rollbook/read-models';
import { GetMembersToSeat, Organises, type ClubMember } from '../games/index.js';
import {
  Clock,
  DomainError,
  isId,
  Randomness,
  Projections,
  repeatableId,
  Repository,
  stamped,
  type Receipt,
} from '../platform/index.js';
import { Players } from '../players/index.js';
import { ClubErasures } from './club-erasures.js';
import { clubStream, type Club, type ClubEvent } from './club-stream.js';
import { decideInClub, requireOpen, requireOrganiser, type ClubChange } from './decide.js';

const FIRST_PRESET = 'farkle-classic';

export const notFound = (): DomainError =>
  new DomainError('NOT_FOUND', text('There is no club with this id.'));

/** The request is hashed, so that a receipt holds no name. */
export const receiptFor = (key: string, request: unknown): Receipt => ({
  key,
  request: repeatableId('', JSON.stringify(request)),
});

export async function findClub(repository: Repository, id: string): Promise<Club | null> {
  if (!isId(id)) return null;
  const { state, fault } = await repository.load(clubStream(id));
  if (fault) throw fault;
  return state;
}

export class CreateClub extends Command<Club> {
  constructor(
    readonly playerId: string,
    readonly name: string,
    readonly commandId: string | undefined,
  ) {
    super();
  }
}

@CommandHandler(CreateClub)
export class CreateClubHandler {
  constructor(
    private readonly repository: Repository,
    private readonly players: Players,
    private readonly clock: Clock,
    private readonly randomness: Randomness,
  ) {}

  async execute({ playerId, name, commandId }: CreateClub): Promise<Club> {
    // Salted apart from a game's id, which is public and may come from the same commandId.
    const { salt } = (await this.players.find(playerId))!;
    const id = commandId === undefined ? this.randomness.id() : repeatableId(`club ${salt}`, commandId);
    const events: ClubEvent[] = [
      { type: 'ClubCreated', data: { name, salt: this.randomness.id(), preset: FIRST_PRESET } },
      { type: 'OrganiserAdded', data: { playerId } },
    ];
    return (
      await this.repository.change(
        clubStream(id),
        () => stamped(events, this.clock.now(), { by: playerId }),
        receiptFor('create', name),
      )
    ).state!;
  }
}

export interface ChangedClub {
  readonly club: Club;
  readonly events: readonly ClubEvent[];
}

export class ChangeClub extends Command<ChangedClub> {
  constructor(
    readonly clubId: string,
    readonly playerId: string,
    readonly change: ClubChange,
    readonly commandId: string | undefined,
  ) {
    super();
  }
}

@CommandHandler(ChangeClub)
export class ChangeClubHandler {
  constructor(
    private readonly repository: Repository,
    private readonly erasures: ClubErasures,
    private readonly clock: Clock,
  ) {}

  async execute({ clubId, playerId, change, commandId }: ChangeClub): Promise<ChangedClub> {
    if (!isId(clubId)) throw notFound();
    const { state, events } = await this.repository.change(
      clubStream(clubId),
      (club) => {
        if (!club) throw notFound();
        return stamped(decideInClub(club, playerId, change), this.clock.now(), { by: playerId });
      },
      commandId === undefined ? undefined : receiptFor(`${playerId}:${commandId}`, change),
    );
    if (change.type === 'eraseMember' || change.type === 'erase') await this.erasures.finish(state!);
    return { club: state!, events: events as unknown as ClubEvent[] };
  }
}

export class FindClub extends Query<Club | null> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(FindClub)
export class FindClubHandler {
  constructor(private readonly repository: Repository) {}

  execute({ id }: FindClub): Promise<Club | null> {
    return findClub(this.repository, id);
  }
}

export class ListClubs extends Query<string[]> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(ListClubs)
export class ListClubsHandler {
  constructor(private readonly projections: Projections) {}

  execute({ playerId }: ListClubs): Promise<string[]> {
    return this.projections.query(CLUBS, (db) => clubsOf(db, playerId));
  }
}

@QueryHandler(GetMembersToSeat)
export class GetMembersToSeatHandler {
  constructor(private readonly repository: Repository) {}

  async execute({ clubId, organiserId, pastOnes }: GetMembersToSeat): Promise<readonly ClubMember[]> {
    const club = await findClub(this.repository, clubId);
    if (!club) throw notFound();
    requireOrganiser(club, organiserId);
    requireOpen(club);
    return club.members.filter(({ removed, erased }) => !(pastOnes ? erased : removed));
  }
}

@QueryHandler(Organises)
export class OrganisesHandler {
  constructor(private readonly repository: Repository) {}

  async execute({ clubId, playerId }: Organises): Promise<boolean> {
    const club = await findClub(this.repository, clubId);
    return club !== null && !club.closed && club.organisers.includes(playerId);
  }
}
