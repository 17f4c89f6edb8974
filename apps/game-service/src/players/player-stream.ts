import { isUnreadable } from '@rollbook/event-store';
import { ERASED_NAME, shownName, streams } from '@rollbook/read-models';
import { repeatableId, type Stream } from '../platform/offline.js';

/** One of a player's tokens. */
export interface Device {
  readonly id: string;
  readonly tokenHash: string;
  readonly name: string | null;
  readonly addedAt: string;
}

export interface Player {
  readonly id: string;
  readonly name: string;
  /** Never shown. It makes the id of a game repeatable from a commandId, yet unguessable. */
  readonly salt: string;
  readonly signedUpAt: string;
  readonly devices: readonly Device[];
  /** Of the codes that have yet to be used. */
  readonly recoveryHash: string | null;
  readonly deviceCode: { readonly codeHash: string; readonly until: string } | null;
  /** Declared at sign-up. */
  readonly program: boolean;
  readonly banned: boolean;
  readonly erased: boolean;
}

export interface NewToken {
  readonly tokenHash: string;
  readonly deviceName?: string;
}

/** An event with a `reason` is the operator's doing. */
export type PlayerEvent =
  | { type: 'PlayerSignedUp'; data: Pick<Player, 'name' | 'salt'> & NewToken & { program?: true } }
  | { type: 'PlayerRenamed'; data: { name: string; reason?: string } }
  | { type: 'TokenReplaced' | 'PlayerRecovered' | 'DeviceAdded'; data: NewToken }
  | { type: 'DeviceSignedOut'; data: { deviceId: string } }
  | { type: 'RecoveryCodeMade'; data: { codeHash: string; reason?: string } }
  | { type: 'DeviceCodeMade'; data: { codeHash: string; until: string } }
  | { type: 'PlayerBanned' | 'PlayerUnbanned' | 'PlayerErased'; data: { reason?: string } };

const SIGNED_OUT = { devices: [], deviceCode: null };

function change(player: Player, { type, data }: PlayerEvent, at: string): Partial<Player> {
  const device = ({ tokenHash, deviceName }: NewToken): Device => ({
    id: repeatableId('device', String(tokenHash)),
    tokenHash,
    name: deviceName ?? null,
    addedAt: at,
  });
  switch (type) {
    case 'PlayerSignedUp':
      return {
        name: shownName(data.name),
        salt: data.salt,
        program: data.program === true,
        devices: [device(data)],
      };
    case 'PlayerRenamed':
      return { name: shownName(data.name) };
    case 'TokenReplaced':
      return { ...SIGNED_OUT, devices: [device(data)] };
    case 'PlayerRecovered':
      return { ...SIGNED_OUT, devices: [device(data)], recoveryHash: null };
    case 'DeviceAdded':
      return { devices: [...player.devices, device(data)], deviceCode: null };
    case 'DeviceSignedOut':
      // That device may have made the code.
      return { devices: player.devices.filter(({ id }) => id !== data.deviceId), deviceCode: null };
    case 'RecoveryCodeMade':
      return { recoveryHash: data.codeHash };
    case 'DeviceCodeMade':
      return { deviceCode: data };
    case 'PlayerBanned':
    case 'PlayerUnbanned':
      return { banned: type === 'PlayerBanned' };
    case 'PlayerErased':
      return { ...SIGNED_OUT, recoveryHash: null, name: ERASED_NAME, erased: true };
  }
}

export const playerStream = (id: string): Stream<Player | null> => ({
  name: streams.player(id),
  initial: null,
  evolve(known, event) {
    const blank = {
      id,
      name: '',
      salt: '',
      signedUpAt: event.at,
      recoveryHash: null,
      program: false,
      banned: false,
      erased: false,
    };
    const player = known ?? { ...blank, ...SIGNED_OUT };
    // A damaged event may have revoked a token or a code.
    if (isUnreadable(event.data)) return { ...player, ...SIGNED_OUT, recoveryHash: null };
    return { ...player, ...change(player, event as unknown as PlayerEvent, event.at) };
  },
  weigh: (player) => 3 + 2 * (player?.devices.length ?? 0),
});
