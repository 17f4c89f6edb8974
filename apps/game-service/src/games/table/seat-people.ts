import { Injectable } from '@nestjs/common';
import { Query, QueryBus } from '@nestjs/cqrs';
import { findNamed, keepsScore, sameName, stayers, type Actor } from '@rollbook/game';
import { msg, text } from '@rollbook/messages';
import { amendedSeating, NO_AMENDMENTS, seatingIn, type Seating } from '@rollbook/read-models';
import { badInput, DomainError, Repository } from '../../platform/index.js';
import { Players, type Player } from '../../players/index.js';
import type { StoredGame } from '../game-stream.js';
import { amendmentStream } from '../seat-names.js';

export interface ClubMember {
  readonly id: string;
  readonly name: string;
  readonly playerId: string | null;
  readonly removed: boolean;
}

/** The members of a club, for one of its organisers to seat. The feature that keeps the clubs answers it. */
export class GetMembersToSeat extends Query<readonly ClubMember[]> {
  constructor(
    readonly clubId: string,
    readonly organiserId: string,
    /** Those who were removed too, unless they were erased. */
    readonly pastOnes = false,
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

/** The seating with one more seat. `own` if it is the creator's own. */
export function withPerson(
  seating: Seating,
  name: string | null,
  member: ClubMember | undefined,
  own: boolean,
): Seating {
  const { names, members } = seating;
  return {
    clubId: seating.clubId,
    names: [...names, name],
    own: own ? [...seating.own, names.length] : seating.own,
    members: [...names.map((_, seat) => members[seat] ?? null), member?.id ?? null],
  };
}

/** Who a name and a member's id stand for. The name on the sheet is the one that is credited. */
function memberFor(
  club: readonly ClubMember[],
  { field, name, memberId }: Person,
  clubId: string | null,
): ClubMember | undefined {
  const named = name === null ? undefined : findNamed(club, name);
  if (memberId === null) return named;
  const member = club.find(({ id }) => id === memberId);
  if (!member)
    throw badInput(
      `${field}.memberId`,
      clubId === null ? 'needs a game that is made for a club' : "must be a member of the game's club",
    );
  if (named && named !== member)
    throw badInput(
      `${field}.name`,
      `is another member's, and the seat is ${member.name}'s`,
      msg("That name is another member's, and the seat is {name}'s.", { name: member.name }),
    );
  return member;
}

/** Whether a seat with this name and member counts in the creator's own statistics. */
export const isCreators = (
  creator: Pick<Player, 'id' | 'name'>,
  name: string | null,
  member?: ClubMember,
): boolean =>
  member?.playerId ? member.playerId === creator.id : name !== null && sameName(name, creator.name);

@Injectable()
export class SeatPeople {
  constructor(
    private readonly queries: QueryBus,
    private readonly players: Players,
    private readonly repository: Repository,
  ) {}

  /**
   * Looks up what it takes for `by` to seat people, and gives the function that adds one to a seating. `game` is left
   * out for a new game, whose creator they are. A game that was played earlier may seat `pastOnes`, who have since left.
   */
  async prepare(
    by: string,
    clubId: string | null,
    game?: StoredGame,
    pastOnes = false,
  ): Promise<(seating: Seating, person: Person) => Seating> {
    const creator = (await this.players.find(game?.game.setup.creator ?? by))!;
    const club = (await this.membersOf(clubId, by)).filter(({ removed }) => pastOnes || !removed);
    const amendments = game ? await this.repository.read(amendmentStream(game.id)) : NO_AMENDMENTS;
    return (seating, person) => {
      const member = memberFor(club, person, clubId);
      if (member && amendedSeating(seating, amendments).members.includes(member.id))
        throw badInput(
          `${person.field}.${person.memberId === null ? 'name' : 'memberId'}`,
          `is ${member.name}, who has a seat already`,
          person.memberId === null
            ? msg('That name is {name}, who has a seat already.', { name: member.name })
            : undefined,
        );
      const given = person.name ?? member?.name ?? null;
      return withPerson({ ...seating, clubId }, given, member, isCreators(creator, given, member));
    };
  }

  async now({ id, seating }: StoredGame): Promise<Seating> {
    return amendedSeating(seating, await this.repository.read(amendmentStream(id)));
  }

  /** Which seats are in a rematch that `actor` makes, and who sits in them. A scorekeeper's is for the same club. */
  async again(old: StoredGame, actor: Actor): Promise<{ seats: number[]; seating: Seating }> {
    const { game } = old;
    const by = actor.playerId!;
    const clubId = keepsScore(game, actor) ? old.seating.clubId : null;
    const { names, members } = await this.now(old);
    const club = await this.membersOf(clubId, by);
    const inClub = (id: string | null): boolean =>
      clubId === null || id === null || club.some((member) => member.id === id && !member.removed);
    const seats = stayers(game).filter((seat) => inClub(members[seat] ?? null));
    if (seats.length === 0)
      throw new DomainError(
        'CONFLICT',
        text("These players have left the club. Start the next game from the club's page."),
      );
    const creatorsName =
      by === game.setup.creator ? null : (await this.players.find(game.setup.creator))!.name;
    const people = seats.map((seat): Person => {
      const memberId = members[seat] ?? null;
      // A name is erased with whoever gave it, so only a host passes it on.
      const passedOn =
        actor.host &&
        memberId === null &&
        (game.seats[seat]!.kind !== 'OPEN' || game.seats[seat]!.playerId === by);
      const name = passedOn
        ? (names[seat] ?? (game.seats[seat]!.kind === 'LOCAL' ? creatorsName : null))
        : null;
      return { field: `seats[${seat}]`, name: name || null, memberId: clubId === null ? null : memberId };
    });
    return { seats, seating: people.reduce(await this.prepare(by, clubId), seatingIn({})) };
  }

  async membersOf(clubId: string | null, organiserId: string): Promise<readonly ClubMember[]> {
    return clubId === null ? [] : this.queries.execute(new GetMembersToSeat(clubId, organiserId, true));
  }
}
