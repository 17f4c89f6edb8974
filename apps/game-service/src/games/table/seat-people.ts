import { Injectable } from '@nestjs/common';
import { Query, QueryBus } from '@nestjs/cqrs';
import { keepsScore } from '@rollbook/game';
import { seatingIn, type Seating } from '@rollbook/read-models';
import { badInput, DomainError, Repository } from '../../platform/index.js';
import { Players } from '../../players/index.js';
import type { StoredGame } from '../game-stream.js';
import { renamingStream } from '../seat-names.js';

export interface ClubMember {
  readonly id: string;
  readonly name: string;
  readonly playerId: string | null;
  readonly namedBy: string | null;
}

/** The members of a club, for one of its organisers to seat. The feature that keeps the clubs answers it. */
export class GetMembersToSeat extends Query<readonly ClubMember[]> {
  constructor(
    readonly clubId: string,
    readonly organiserId: string,
  ) {
    super();
  }
}

/** Who is to sit in a seat, and the input field that said so. */
export interface Person {
  readonly field: string;
  readonly name: string | null;
  readonly memberId: string | null;
}

export const sameName = (a: string, b: string): boolean =>
  a.localeCompare(b, 'en', { sensitivity: 'accent' }) === 0;

/** The seating with one more seat. `own` if it is the creator's own. */
export function withPerson(
  seating: Seating,
  name: string | null,
  member: ClubMember | undefined,
  own: boolean,
): Seating {
  const { names, members, namedBy } = seating;
  return {
    clubId: seating.clubId,
    names: [...names, name],
    own: own ? [...seating.own, names.length] : seating.own,
    members: [...names.map((_, seat) => members[seat] ?? null), member?.id ?? null],
    namedBy: [
      ...names.map((_, seat) => namedBy[seat] ?? null),
      name === member?.name ? member.namedBy : null,
    ],
  };
}

@Injectable()
export class SeatPeople {
  constructor(
    private readonly queries: QueryBus,
    private readonly players: Players,
    private readonly repository: Repository,
  ) {}

  /** Looks up what it takes to seat people, and gives the function that adds one to a seating. */
  async prepare(
    creatorId: string,
    clubId: string | null,
  ): Promise<(seating: Seating, person: Person) => Seating> {
    const creator = (await this.players.find(creatorId))!;
    const club = await this.membersOf(clubId, creatorId);
    return (seating, { field, name, memberId }) => {
      const member = club.find(({ id }) => id === memberId);
      if (memberId !== null && !member)
        throw badInput(
          `${field}.memberId`,
          clubId === null ? 'needs a game that is made for a club' : "must be a member of the game's club",
        );
      if (member && seating.members.includes(member.id))
        throw badInput(`${field}.memberId`, `is ${member.name}, who has a seat already`);
      const given = name ?? member?.name ?? null;
      const theirs = member?.playerId
        ? member.playerId === creatorId
        : given !== null && sameName(given, creator.name);
      return withPerson({ ...seating, clubId }, given, member, theirs);
    };
  }

  async asRenamed(gameId: string, seating: Seating): Promise<Seating> {
    const renamings = await this.repository.read(renamingStream(gameId));
    const own = seating.names.flatMap((_, seat) =>
      (renamings[seat]?.own ?? seating.own.includes(seat)) ? seat : [],
    );
    return { ...seating, own, names: seating.names.map((name, seat) => renamings[seat]?.name ?? name) };
  }

  /** The same people for a rematch that `creator` makes. A scorekeeper's is for the same club. */
  async again({ id, game, seating }: StoredGame, creator: string): Promise<Seating> {
    const clubId = keepsScore(game, creator) ? seating.clubId : null;
    const { names, members } = await this.asRenamed(id, seating);
    const club = await this.membersOf(clubId, creator);
    if (clubId !== null && members.some((id) => id !== null && !club.some((member) => member.id === id)))
      throw new DomainError(
        'CONFLICT',
        "One of these players has left the club. Start the next game from the club's page.",
      );
    const people = game.seats.map(({ kind, playerId }, seat): Person => {
      const memberId = members[seat] ?? null;
      // A name is erased with whoever gave it, so only they pass it on.
      const passedOn = creator === game.setup.creator && (kind === 'BOT' || playerId === creator);
      const name = (passedOn && memberId === null && names[seat]) || null;
      return { field: `seats[${seat}]`, name, memberId: clubId === null ? null : memberId };
    });
    return people.reduce(await this.prepare(creator, clubId), seatingIn({}));
  }

  private async membersOf(clubId: string | null, organiserId: string): Promise<readonly ClubMember[]> {
    return clubId === null ? [] : this.queries.execute(new GetMembersToSeat(clubId, organiserId));
  }
}
