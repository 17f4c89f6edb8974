import { findNamed, sameName } from '@rollbook/game';
import { msg, text } from '@rollbook/messages';
import { badInput, DomainError, LIMITS, newId, overLimit, repeatableId } from '../platform/offline.js';
import { evolveClub, type Club, type ClubEvent, type Member, type Season } from './club-stream.js';

/** What an organiser can do to a club, and the one thing that anyone with a code can. */
export type ClubChange =
  | ({ readonly type: 'rename' } & Pick<Club, 'name'>)
  | ({ readonly type: 'setRules' } & Pick<Club, 'preset' | 'houseRules'>)
  | { readonly type: 'addOrganiser' | 'removeOrganiser'; readonly playerId: string }
  | { readonly type: 'addMember'; readonly name: string }
  | { readonly type: 'addMembers'; readonly names: readonly string[] }
  | { readonly type: 'renameMember'; readonly memberId: string; readonly name: string }
  | { readonly type: 'releaseMember' | 'removeMember' | 'eraseMember'; readonly memberId: string }
  | ({ readonly type: 'addSeason' } & Omit<Season, 'id'>)
  | { readonly type: 'removeSeason'; readonly seasonId: string }
  | { readonly type: 'close' | 'reopen' | 'erase' }
  | { readonly type: 'claim'; readonly code: string };

export const claimCodeOf = ({ salt }: Club, { id, releases }: Member): string =>
  repeatableId(salt, `${id} ${releases}`);

export const memberNamed = ({ members }: Club, name: string): Member | undefined =>
  findNamed(
    members.filter(({ erased }) => !erased),
    name,
  );

export const seasonLike = (
  { seasons }: Club,
  { name, since, until }: Omit<Season, 'id'>,
): Season | undefined =>
  seasons.find((season) => sameName(season.name, name) && season.since === since && season.until === until);

export function requireOrganiser({ organisers }: Club, playerId: string): void {
  if (!organisers.includes(playerId))
    throw new DomainError('FORBIDDEN', text("Only the club's organisers can do this."));
}

export function requireOpen({ closed }: Club): void {
  if (closed) throw new DomainError('CONFLICT', text('This club is closed. An organiser can reopen it.'));
}

/** Nobody need reopen a club to take a name out of it. */
const EVEN_IF_CLOSED = new Set<ClubChange['type']>(['close', 'reopen', 'erase', 'eraseMember']);

function memberOf({ members }: Club, memberId: string): Member {
  const member = members.find(({ id }) => id === memberId);
  if (!member)
    throw badInput(
      'memberId',
      'must be a member of this club',
      msg('That name must be a member of this club.'),
    );
  return member;
}

const taken = ({ name }: Member): DomainError =>
  new DomainError(
    'CONFLICT',
    msg('The club has a member called {name} already. Add something that tells them apart.', { name }),
  );

/** Someone who was removed comes back with their results. */
function addMember(club: Club, name: string): ClubEvent[] {
  const known = memberNamed(club, name);
  if (known) return known.removed ? [{ type: 'MemberRestored', data: { memberId: known.id } }] : [];
  if (club.members.length >= LIMITS.members) throw overLimit('members', 'members in a club');
  return [{ type: 'MemberAdded', data: { memberId: newId(), name } }];
}

function addMembers(club: Club, names: readonly string[]): ClubEvent[] {
  return names.flatMap((name) => {
    const events = addMember(club, name);
    club = events.reduce((was, event) => evolveClub(was, event), club);
    return events;
  });
}

function claim(club: Club, playerId: string, code: string): ClubEvent[] {
  requireOpen(club);
  const member = club.members.find((each) => !each.removed && claimCodeOf(club, each) === code);
  if (!member)
    throw badInput(
      'code',
      'claims nobody in this club. Ask an organiser for a new link',
      msg('That link or code claims nobody in this club. Ask an organiser for a new link.'),
    );
  if (member.playerId === playerId) return [];
  if (member.playerId !== null)
    throw new DomainError('CONFLICT', msg('Someone has claimed {name} already.', { name: member.name }));
  const held = club.members.find((each) => each.playerId === playerId);
  if (held)
    throw new DomainError('CONFLICT', msg('You are {name} in this club already.', { name: held.name }));
  return [{ type: 'MemberClaimed', data: { memberId: member.id, playerId } }];
}

/** Whoever was made an organiser as a member loses that with the name, unless they give the name up themselves. */
function depose({ organisers }: Club, playerId: string | null, by: string): ClubEvent[] {
  const deposed = playerId !== null && playerId !== by && organisers.includes(playerId);
  return deposed ? [{ type: 'OrganiserRemoved', data: { playerId } }] : [];
}

export function decideInClub(club: Club, by: string, change: ClubChange): ClubEvent[] {
  if (change.type === 'claim') return claim(club, by, change.code);
  // Nobody organises an erased club, and the request may be a repeat.
  if (change.type === 'erase' && club.erased) return [];
  requireOrganiser(club, by);
  if (!EVEN_IF_CLOSED.has(change.type)) requireOpen(club);
  switch (change.type) {
    case 'close':
      return club.closed ? [] : [{ type: 'ClubClosed', data: {} }];
    case 'reopen':
      return club.closed ? [{ type: 'ClubReopened', data: {} }] : [];
    case 'erase':
      if (!club.closed) throw new DomainError('CONFLICT', text('Close the club before you erase it.'));
      return [{ type: 'ClubErased', data: {} }];
    case 'rename':
      return change.name === club.name ? [] : [{ type: 'ClubRenamed', data: { name: change.name } }];
    case 'setRules':
      return [{ type: 'ClubRulesSet', data: { preset: change.preset, houseRules: change.houseRules } }];
    case 'addOrganiser':
      if (club.organisers.includes(change.playerId)) return [];
      if (!club.members.some(({ playerId }) => playerId === change.playerId))
        throw badInput(
          'playerId',
          'must be a player who has claimed a name in this club. Send them a link to claim one',
          msg('That must be a player who has claimed a name in this club. Send them a link to claim one.'),
        );
      if (club.organisers.length >= LIMITS.organisers) throw overLimit('organisers', 'organisers of a club');
      return [{ type: 'OrganiserAdded', data: { playerId: change.playerId } }];
    case 'removeOrganiser':
      if (!club.organisers.includes(change.playerId)) return [];
      if (club.organisers.length === 1)
        throw new DomainError('CONFLICT', text('A club needs an organiser. Add another first.'));
      return [{ type: 'OrganiserRemoved', data: { playerId: change.playerId } }];
    case 'addMember': {
      const events = addMember(club, change.name);
      if (events.length === 0) throw taken(memberNamed(club, change.name)!);
      return events;
    }
    case 'addMembers':
      return addMembers(club, change.names);
    case 'renameMember': {
      const { id: memberId, name, erased } = memberOf(club, change.memberId);
      if (erased) throw new DomainError('CONFLICT', text('This member has been erased.'));
      const namesake = memberNamed(club, change.name);
      if (namesake && namesake.id !== memberId) throw taken(namesake);
      return name === change.name ? [] : [{ type: 'MemberRenamed', data: { memberId, name: change.name } }];
    }
    case 'releaseMember':
    case 'removeMember': {
      const { id: memberId, removed, playerId } = memberOf(club, change.memberId);
      if (removed) return [];
      const type = change.type === 'removeMember' ? 'MemberRemoved' : 'MemberReleased';
      return [{ type, data: { memberId } }, ...depose(club, playerId, by)];
    }
    case 'eraseMember': {
      const { id: memberId, erased, playerId } = memberOf(club, change.memberId);
      return erased ? [] : [{ type: 'MemberErased', data: { memberId } }, ...depose(club, playerId, by)];
    }
    case 'addSeason': {
      if (seasonLike(club, change)) return [];
      if (club.seasons.length >= LIMITS.seasons) throw overLimit('seasons', 'seasons in a club');
      const { name, since, until } = change;
      return [{ type: 'SeasonAdded', data: { id: newId(), name, since, until } }];
    }
    case 'removeSeason':
      return club.seasons.some(({ id }) => id === change.seasonId)
        ? [{ type: 'SeasonRemoved', data: { seasonId: change.seasonId } }]
        : [];
  }
}
