import { isUnreadable } from '@rollbook/event-store';
import { msg } from '@rollbook/messages';
import { ERASED_NAME, shownName, streams } from '@rollbook/read-models';
import type { HouseRules } from '@rollbook/rules';
import { DomainError, type Stream } from '../platform/offline.js';

export interface Member {
  readonly id: string;
  readonly name: string;
  /** The latest few, by which an old file may know them. */
  readonly formerNames: readonly string[];
  readonly playerId: string | null;
  /** The organiser who gave the name. */
  readonly namedBy: string | null;
  /** Who claimed them, even if they have since been removed. */
  readonly claimedBy: string | null;
  readonly erased: boolean;
  /** They keep their results, and take no new seat. */
  readonly removed: boolean;
  /** How often they have been released. It changes the code that claims them. */
  readonly releases: number;
}

export interface Season {
  readonly id: string;
  readonly name: string;
  readonly since: string;
  readonly until: string | null;
}

/** The games of one file. They wait in a stream of their own, and are made once the club has this. */
export interface ResultsImport extends Pick<Club, 'preset' | 'houseRules'> {
  readonly id: string;
  readonly by: string;
  readonly at: string;
  readonly games: number;
  readonly alreadyThere: number;
  readonly ties: number;
  /** Those whom it added or brought back. */
  readonly memberIds: readonly string[];
  readonly status: 'ADDING' | 'ADDED' | 'TAKING_BACK' | 'TAKEN_BACK';
}

export interface Club {
  readonly id: string;
  readonly name: string;
  /** Never shown. Claim codes come from it. */
  readonly salt: string;
  readonly organisers: readonly string[];
  readonly members: readonly Member[];
  readonly seasons: readonly Season[];
  readonly imports: readonly ResultsImport[];
  readonly preset: string;
  readonly houseRules: HouseRules | null;
  /** It can be read, and takes no change or game until it is reopened. */
  readonly closed: boolean;
  readonly erased: boolean;
}

export type ClubEvent =
  | { type: 'ClubCreated'; data: Pick<Club, 'name' | 'salt' | 'preset'> }
  | { type: 'ClubRenamed'; data: Pick<Club, 'name'> }
  | { type: 'ClubRulesSet'; data: Pick<Club, 'preset' | 'houseRules'> }
  | { type: 'OrganiserAdded' | 'OrganiserRemoved'; data: { playerId: string; reason?: string } }
  | { type: 'ClubClosed' | 'ClubReopened' | 'ClubErased'; data: { reason?: string } }
  | { type: 'MemberAdded' | 'MemberRenamed'; data: { memberId: string; name: string } }
  | { type: 'MemberClaimed'; data: { memberId: string; playerId: string } }
  | { type: 'MemberReleased' | 'MemberRemoved' | 'MemberRestored'; data: { memberId: string } }
  | { type: 'MemberErased'; data: { memberId: string; reason?: string } }
  | { type: 'ImportBegan'; data: Omit<ResultsImport, 'status'> }
  | { type: 'ImportFinished' | 'TakingBackBegan' | 'TakingBackFinished'; data: { importId: string } }
  | { type: 'SeasonAdded'; data: Season }
  | { type: 'SeasonRemoved'; data: { seasonId: string } };

const IMPORT_STATUS = {
  ImportFinished: 'ADDED',
  TakingBackBegan: 'TAKING_BACK',
  TakingBackFinished: 'TAKEN_BACK',
} as const;

const NEW_MEMBER = {
  formerNames: [],
  playerId: null,
  claimedBy: null,
  removed: false,
  erased: false,
  releases: 0,
};

const ERASED_MEMBER = { name: ERASED_NAME, formerNames: [], playerId: null, removed: true, erased: true };

function withMember(club: Club, id: string, change: (was: Member) => Partial<Member>): Club {
  return {
    ...club,
    members: club.members.map((member) => (member.id === id ? { ...member, ...change(member) } : member)),
  };
}

export function evolveClub(club: Club, { type, data }: ClubEvent, by: string | null = null): Club {
  switch (type) {
    case 'ClubCreated':
    case 'ClubRenamed':
    case 'ClubRulesSet':
      return { ...club, ...data };
    case 'ClubClosed':
    case 'ClubReopened':
      return { ...club, closed: type === 'ClubClosed' };
    case 'ClubErased': {
      const members = club.members.map((member) => ({ ...member, ...ERASED_MEMBER }));
      return { ...club, name: ERASED_NAME, members, organisers: [], seasons: [], closed: true, erased: true };
    }
    case 'OrganiserAdded':
      return { ...club, organisers: [...club.organisers, data.playerId] };
    case 'OrganiserRemoved':
      return { ...club, organisers: club.organisers.filter((id) => id !== data.playerId) };
    case 'MemberAdded':
      return {
        ...club,
        members: [...club.members, { id: data.memberId, name: data.name, namedBy: by, ...NEW_MEMBER }],
      };
    case 'MemberRenamed':
      return withMember(club, data.memberId, (was) => ({
        name: data.name,
        formerNames: [was.name, ...was.formerNames].slice(0, 5),
        namedBy: by,
      }));
    case 'MemberClaimed':
      return withMember(club, data.memberId, () => ({ playerId: data.playerId, claimedBy: data.playerId }));
    case 'MemberReleased':
    case 'MemberRemoved':
      return withMember(club, data.memberId, (was) => ({
        playerId: null,
        claimedBy: type === 'MemberRemoved' ? was.claimedBy : null,
        releases: was.releases + 1,
        removed: was.removed || type === 'MemberRemoved',
      }));
    case 'MemberErased':
      return withMember(club, data.memberId, () => ERASED_MEMBER);
    case 'MemberRestored':
      return withMember(club, data.memberId, () => ({ removed: false }));
    case 'ImportBegan':
      return { ...club, imports: [...club.imports, { ...data, status: 'ADDING' }] };
    case 'ImportFinished':
    case 'TakingBackBegan':
    case 'TakingBackFinished': {
      const status = IMPORT_STATUS[type];
      return {
        ...club,
        imports: club.imports.map((each) => (each.id === data.importId ? { ...each, status } : each)),
      };
    }
    case 'SeasonAdded':
      return { ...club, seasons: [...club.seasons, data] };
    case 'SeasonRemoved':
      return { ...club, seasons: club.seasons.filter(({ id }) => id !== data.seasonId) };
  }
}

export const clubStream = (id: string): Stream<Club | null> => ({
  name: streams.club(id),
  initial: null,
  evolve(club, event) {
    const empty = {
      id,
      name: '',
      salt: '',
      preset: '',
      houseRules: null,
      organisers: [],
      members: [],
      seasons: [],
      imports: [],
      closed: false,
      erased: false,
    };
    const { type, data, meta } = event;
    const shown = {
      type,
      data: typeof data.name === 'string' ? { ...data, name: shownName(data.name) } : data,
    };
    const next: Club | false | undefined =
      !isUnreadable(data) &&
      evolveClub(club ?? empty, shown as unknown as ClubEvent, meta.by as string | undefined);
    if (next) return next;
    throw new DomainError(
      'UNAVAILABLE',
      msg(
        "This club's stored events cannot be read from version {version}. They are damaged, or newer than this server.",
        { version: event.version },
      ),
    );
  },
  weigh: (club) => 4 + (club ? club.members.length + club.seasons.length + club.imports.length : 0),
});
