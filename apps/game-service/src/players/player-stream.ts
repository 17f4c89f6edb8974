import { isUnreadable } from '@rollbook/event-store';
import { ERASED_NAME, shownName, streams } from '@rollbook/read-models';
import { repeatableId, type Stream } from '../platform/offline.js';

/** One of a player's tokens. */
export interface Device {
  readonly id: string;
  readonly tokenHash: string;
  readonly name: string | null;
  readonly addedAt: string;
  /** The device that let it in. Where the log does not say, every device that may have. */
  readonly makers: readonly string[];
  /** Where its notices are pushed, as JSON. It is the device's, so it goes when the device is signed out. */
  readonly subscription?: string;
}

export interface RecoveryCode {
  readonly id: string;
  readonly codeHash: string;
  readonly madeAt: string;
  /** As for a device. The operator's code has none. */
  readonly makers: readonly string[];
}

export interface Player {
  readonly id: string;
  readonly name: string;
  /** Never shown. It makes the id of a game repeatable from a commandId, yet unguessable. */
  readonly salt: string;
  readonly signedUpAt: string;
  readonly devices: readonly Device[];
  /** Of the codes that have yet to be used. */
  readonly recoveryCodes: readonly RecoveryCode[];
  readonly deviceCode: (Pick<RecoveryCode, 'codeHash' | 'makers'> & { readonly until: string }) | null;
  /** Declared at sign-up. */
  readonly program: boolean;
  readonly banned: boolean;
  readonly erased: boolean;
  /** The name that the operator took from them, and when, until they choose another. */
  readonly nameTaken: { readonly name: string; readonly at: string } | null;
}

export interface NewToken {
  readonly tokenHash: string;
  readonly deviceName?: string;
}

/**
 * An event with a `reason` is the operator's doing. Before `rollbook/3`, no code named the device that made it, and
 * a sign-out or a replacement ended no recovery code. Those events keep their meaning: a code may be all that is left.
 */
export type PlayerEvent =
  | { type: 'PlayerSignedUp'; data: Pick<Player, 'name' | 'salt'> & NewToken & { program?: true } }
  | { type: 'PlayerRenamed'; data: { name: string; reason?: string } }
  | { type: 'TokenReplaced'; data: NewToken & { endedCodes?: string[] } }
  | { type: 'PlayerRecovered'; data: NewToken & { keptCode?: string } }
  | { type: 'DeviceAdded'; data: NewToken }
  | { type: 'DeviceSignedOut'; data: { deviceId: string; endedDevices?: string[]; endedCodes?: string[] } }
  | { type: 'RecoveryCodeMade'; data: { codeHash: string; deviceId?: string; reason?: string } }
  | { type: 'RecoveryCodeEnded'; data: { codeId: string } }
  | { type: 'DeviceCodeMade'; data: { codeHash: string; until: string; deviceId?: string } }
  | { type: 'PushSubscribed'; data: { deviceId: string; subscription: string } }
  | { type: 'PushEnded'; data: { deviceId: string; last: boolean } }
  | { type: 'PlayerBanned' | 'PlayerUnbanned'; data: { reason?: string } }
  | { type: 'PlayerErased'; data: { reason?: string; clubs?: object } };

const SIGNED_OUT = { devices: [], deviceCode: null };

const idsOf = (devices: readonly Device[]): string[] => devices.map(({ id }) => id);

/** The one device that is known to have made it. */
export const makerOf = ({ makers }: RecoveryCode): string | null => (makers.length === 1 ? makers[0]! : null);

/** Whoever let in a device that has gone answers for those that it let in. */
function without(devices: readonly Device[], gone: readonly string[]): Device[] {
  const heirs = new Map<string, readonly string[]>();
  return devices.flatMap((device) => {
    const makers = [...new Set(device.makers.flatMap((id) => heirs.get(id) ?? id))];
    if (!gone.includes(device.id)) return { ...device, makers };
    heirs.set(device.id, makers);
    return [];
  });
}

/** Leaves only these devices and codes. A code that outlasts its maker passes to them all, so that it can be ended. */
function leaving(devices: readonly Device[], codes: readonly RecoveryCode[]): Partial<Player> {
  const left = idsOf(devices);
  const recoveryCodes = codes.map((code) => {
    const makers = code.makers.filter((id) => left.includes(id));
    return code.makers.length === 0 || left.length === 0
      ? code
      : { ...code, makers: makers.length > 0 ? makers : left };
  });
  return { devices, recoveryCodes, deviceCode: null };
}

function change(player: Player, { type, data }: PlayerEvent, at: string): Partial<Player> {
  const { devices, recoveryCodes: codes } = player;
  const codesBut = (ended: readonly string[] = []): RecoveryCode[] =>
    codes.filter(({ id }) => !ended.includes(id));
  const makers = (deviceId?: string): string[] => (deviceId === undefined ? idsOf(devices) : [deviceId]);
  const device = ({ tokenHash, deviceName }: NewToken, makers: readonly string[] = []): Device => ({
    id: repeatableId('device', String(tokenHash)),
    tokenHash,
    name: deviceName ?? null,
    addedAt: at,
    makers,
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
      return {
        name: shownName(data.name),
        // Giving the name back puts the operator's slip right.
        nameTaken:
          data.reason === undefined || data.name === player.nameTaken?.name
            ? null
            : { name: player.name, at },
      };
    case 'TokenReplaced':
      return leaving([device(data)], codesBut(data.endedCodes));
    case 'PlayerRecovered': {
      const back = device(data);
      const kept = codes.filter(({ id }) => id === data.keptCode);
      return leaving(
        [back],
        kept.map((code) => ({ ...code, makers: [back.id] })),
      );
    }
    case 'DeviceAdded':
      return { devices: [...devices, device(data, player.deviceCode?.makers)], deviceCode: null };
    case 'DeviceSignedOut':
      return leaving(
        without(devices, [data.deviceId, ...(data.endedDevices ?? [])]),
        codesBut(data.endedCodes),
      );
    case 'RecoveryCodeMade': {
      const { codeHash, deviceId, reason } = data;
      const others = deviceId === undefined ? [] : codes.filter((code) => makerOf(code) !== deviceId);
      const made = { id: repeatableId('code', String(codeHash)), codeHash, madeAt: at };
      return {
        recoveryCodes: [...others, { ...made, makers: reason === undefined ? makers(deviceId) : [] }],
      };
    }
    case 'RecoveryCodeEnded':
      return { recoveryCodes: codesBut([data.codeId]) };
    case 'DeviceCodeMade':
      return { deviceCode: { codeHash: data.codeHash, until: data.until, makers: makers(data.deviceId) } };
    case 'PushSubscribed':
    case 'PushEnded': {
      const subscription = type === 'PushSubscribed' ? data.subscription : undefined;
      return {
        devices: devices.map((each) => (each.id === data.deviceId ? { ...each, subscription } : each)),
      };
    }
    case 'PlayerBanned':
    case 'PlayerUnbanned':
      return { banned: type === 'PlayerBanned' };
    case 'PlayerErased':
      return { ...SIGNED_OUT, recoveryCodes: [], name: ERASED_NAME, nameTaken: null, erased: true };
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
      recoveryCodes: [],
      program: false,
      banned: false,
      erased: false,
      nameTaken: null,
    };
    const player = known ?? { ...blank, ...SIGNED_OUT };
    // A damaged event may have revoked a token or a code.
    if (isUnreadable(event.data)) return { ...player, ...SIGNED_OUT, recoveryCodes: [] };
    return { ...player, ...change(player, event as unknown as PlayerEvent, event.at) };
  },
  weigh: (player) => 3 + 2 * (player ? player.devices.length + player.recoveryCodes.length : 0),
});
