import { Command, CommandHandler } from '@nestjs/cqrs';
import { PLAYERS, playerWithCode } from '@rollbook/read-models';
import {
  badInput,
  banned,
  DomainError,
  LIMITS,
  overLimit,
  Projections,
  type Identity,
} from '../platform/index.js';
import { hashOfCode, newCode } from './codes.js';
import type { Player, PlayerEvent } from './player-stream.js';
import type { PlayerSession } from './players.handlers.js';
import { deviceWith, hashOf, newToken, Players } from './players.js';

export type CodeKind = 'recovery' | 'device';

const DEVICE_CODE_MS = 600_000;

/** By the player or, with a reason, by the operator. It replaces their earlier code of that kind. */
export class MakeCode extends Command<string> {
  constructor(
    readonly player: Pick<Identity, 'id'> & Partial<Identity>,
    readonly kind: CodeKind,
    readonly reason?: string,
  ) {
    super();
  }
}

@CommandHandler(MakeCode)
export class MakeCodeHandler {
  constructor(private readonly players: Players) {}

  async execute({ player, kind, reason }: MakeCode): Promise<string> {
    const code = newCode();
    const codeHash = hashOfCode(code);
    await this.players.change(player, ({ devices, banned }): PlayerEvent[] => {
      if (banned)
        throw new DomainError(
          'CONFLICT',
          'This player is banned, so no code would work. Lift the ban first.',
        );
      if (kind === 'recovery') return [{ type: 'RecoveryCodeMade', data: { codeHash, reason } }];
      if (devices.length >= LIMITS.devices)
        throw overLimit('devices', 'devices for one player', 'Sign one out.');
      return [
        {
          type: 'DeviceCodeMade',
          data: { codeHash, until: new Date(Date.now() + DEVICE_CODE_MS).toISOString() },
        },
      ];
    });
    return code;
  }
}

export class UseCode extends Command<PlayerSession> {
  constructor(
    readonly kind: CodeKind,
    readonly code: string,
    readonly secret: string | undefined,
    readonly deviceName: string | undefined,
  ) {
    super();
  }
}

const WRONG: Readonly<Record<CodeKind, string>> = {
  recovery: 'This recovery code is mistyped, has been used, or was replaced by a later one.',
  device:
    'This code is mistyped, has been used, or is over 10 minutes old. Make another on your first device.',
};

function holds({ recoveryHash, deviceCode }: Player, kind: CodeKind, codeHash: string): boolean {
  if (kind === 'recovery') return recoveryHash === codeHash;
  return deviceCode?.codeHash === codeHash && deviceCode.until > new Date().toISOString();
}

@CommandHandler(UseCode)
export class UseCodeHandler {
  constructor(
    private readonly players: Players,
    private readonly projections: Projections,
  ) {}

  async execute({ kind, code, secret, deviceName }: UseCode): Promise<PlayerSession> {
    const wrong = (): DomainError => new DomainError('UNAUTHENTICATED', WRONG[kind]);
    const codeHash = hashOfCode(code);
    const id = await this.projections.query(PLAYERS, (db) => playerWithCode(db, kind, codeHash));
    if (id === null) throw wrong();
    const token = newToken(id, secret);
    const data = { tokenHash: hashOf(token), deviceName };
    const player = await this.players.change({ id }, (before) => {
      // A repeat, after an answer that was lost.
      if (deviceWith(before, data.tokenHash)) return [];
      if (!holds(before, kind, codeHash)) throw wrong();
      if (before.banned) throw banned();
      return [{ type: kind === 'recovery' ? 'PlayerRecovered' : 'DeviceAdded', data }];
    });
    return { token, player };
  }
}

export class SignOutDevice extends Command<Player> {
  constructor(
    readonly identity: Identity,
    readonly deviceId: string,
  ) {
    super();
  }
}

@CommandHandler(SignOutDevice)
export class SignOutDeviceHandler {
  constructor(private readonly players: Players) {}

  execute({ identity, deviceId }: SignOutDevice): Promise<Player> {
    return this.players.change(identity, ({ devices, recoveryHash }) => {
      if (!devices.some(({ id }) => id === deviceId)) throw badInput('id', 'must be one of your devices');
      if (devices.length === 1 && recoveryHash === null)
        throw new DomainError(
          'CONFLICT',
          'This is your last device. Make a recovery code first, or you could never come back.',
        );
      return [{ type: 'DeviceSignedOut', data: { deviceId } }];
    });
  }
}
