import type { ApiContext } from '../platform/index.js';
import type { Club, Member, Season } from './club-stream.js';
import { claimCodeOf } from './decide.js';

// These are read by GraphQL's default resolver, which calls a method only if its field is asked for.

export type MemberView = Member & { claimCode(args: unknown, context: ApiContext): Promise<string | null> };

export class ClubView {
  readonly id: string;
  private byId?: ReadonlyMap<string, Member>;

  constructor(readonly club: Club) {
    this.id = club.id;
  }

  name = (): string => this.club.name;
  closed = (): boolean => this.club.closed;
  preset = (): string => this.club.preset;
  houseRules = (): Club['houseRules'] => this.club.houseRules;
  seasons = (): Season[] => this.club.seasons.toSorted((a, b) => (a.since < b.since ? 1 : -1));
  members = (): MemberView[] =>
    this.club.members.filter(({ removed }) => !removed).map(({ id }) => this.member(id));

  async organisedByMe(_: unknown, { auth }: ApiContext): Promise<boolean> {
    return this.club.organisers.includes((await auth.optional())?.id ?? '');
  }

  has = (memberId: string): boolean => this.membersById().has(memberId);

  member(id: string): MemberView {
    const member = this.membersById().get(id)!;
    const open = member.playerId === null && !member.removed && !this.club.closed;
    return {
      ...member,
      claimCode: async (args, context) =>
        open && (await this.organisedByMe(args, context)) ? claimCodeOf(this.club, member) : null,
    };
  }

  private membersById(): ReadonlyMap<string, Member> {
    return (this.byId ??= new Map(this.club.members.map((each) => [each.id, each])));
  }
}
