import type { DeviceClub } from '@rollbook/client';
import { remember, remembered } from '../../api/device.js';
import type { Club } from './documents.js';

/** All that it takes to start a club's next score sheet. */
export interface KeptClub extends DeviceClub, Pick<Club, 'preset' | 'houseRules'> {
  /** The last game's members, in its order. */
  readonly lastPlayers: readonly (string | null)[];
}

export const keptClubs = (): KeptClub[] => remembered<KeptClub[]>('clubs') ?? [];

export const keptOf = ({ id, name, preset, houseRules, members, latest }: Club): KeptClub => ({
  ...{ id, name, preset, houseRules, lastPlayers: latest.nodes[0]?.memberIds ?? [] },
  members: members.map((member) => ({ id: member.id, name: member.name })),
});

/** Keeps a club on this device while the player organises it, for a night with no server. */
export function keepClub(id: string, club: Club | null): void {
  const others = keptClubs().filter((each) => each.id !== id);
  const kept = club?.organisedByMe && !club.closed ? [keptOf(club)] : [];
  if (isSecureContext) remember('clubs', [...kept, ...others]);
}
