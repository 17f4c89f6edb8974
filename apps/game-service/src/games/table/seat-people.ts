import { Injectable } from '@nestjs/common';
import { Query, QueryBus } from '@nestjs/cqrs';
import type { Seating } from '@rollbook/read-models';
import { badInput } from '../../platform/index.js';
import { Players } from '../../players/index.js';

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
  ) {}

  /** Looks up what it takes to seat people, and gives the function that adds one to a seating. */
  async prepare(
    creatorId: string,
    clubId: string | null,
  ): Promise<(seating: Seating, person: Person) => Seating> {
    const creator = (await this.players.find(creatorId))!;
    const club = clubId === null ? [] : await this.queries.execute(new GetMembersToSeat(clubId, creatorId));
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
}
