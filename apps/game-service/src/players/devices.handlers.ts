import { Command, CommandHandler } from '@nestjs/cqrs';
import { text } from '@rollbook/messages';
import { PLAYERS, playerWithCode } from '@rollbook/read-models';
import {
  badInput,
  banned,
  Clock,
  DomainError,
  LIMITS,
  overLimit,
  Projections,
  type Identity,
} from '../platform/index.js';
import { hashOfCode, isCode, newCode } from './codes.js';
import type { Player, PlayerEvent, RecoveryCode } from './player-stream.js';
import type { PlayerSession } from './players.handlers.js';
import { deviceWith, hashOf, newToken, Players } from './players.js';
import { endedWith } from './sign-out.js';

export type CodeKind = 'recovery' | 'device';

const DEVICE_CODE_MS = 600_000;

const codeWith = ({ recoveryCodes }: Player, codeHash: string): RecoveryCode | undefined =>
  recoveryCodes.find((code) => code.codeHash === codeHash);

/** By one of the player's devices, which may have drawn the code itself, or, with a reason, by the operator. */
export class MakeCode extends Command<string> {
  constructor(
    readonly player: Pick<Identity, 'id'> & Partial<Identity>,
    readonly kind: CodeKind,
    readonly options: { readonly reason?: string; readonly drawn?: string } = {},
  ) {
    super();
  }
}

@CommandHandler(MakeCode)
export class MakeCodeHandler {
  constructor(
    private readonly players: Players,
    private readonly projections: Projections,
    private readonly clock: Clock,
  ) {}

  async execute({ player, kind, options: { reason, drawn } }: MakeCode): Promise<string> {
    if (drawn !== undefined && !isCode(drawn))
      throw badInput(
        'code',
        "must be four groups of five symbols of Crockford's base 32, in capitals, joined by hyphens",
      );
    const code = drawn ?? newCode();
    const codeHash = hashOfCode(code);
    const known =
      drawn !== undefined && (await this.projections.query(PLAYERS, (db) => playerWithCode(db, codeHash)));
    await this.players.change(player, (before): PlayerEvent[] => {
      if (before.banned)
        throw new DomainError(
          'CONFLICT',
          'This player is banned, so no code would work. Lift the ban first.',
        );
      // A repeat, after an answer that was lost.
      if (codeWith(before, codeHash)) return [];
      if (known) throw badInput('code', 'has been made before: draw another at random');
      const deviceId = player.tokenHash && deviceWith(before, player.tokenHash)!.id;
      if (kind === 'recovery') return [{ type: 'RecoveryCodeMade', data: { codeHash, deviceId, reason } }];
      if (before.devices.length >= LIMITS.devices)
        throw overLimit('devices', 'devices for one player', 'Sign one out.');
      const until = new Date(Date.parse(this.clock.now()) + DEVICE_CODE_MS).toISOString();
      return [{ type: 'DeviceCodeMade', data: { codeHash, until, deviceId } }];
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
    readonly keepCode: boolean,
  ) {
    super();
  }
}

const WRONG: Readonly<Record<CodeKind, string>> = {
  recovery: text(
    'This recovery code is mistyped, has been used or replaced, or ended when its device was signed out.',
  ),
  device: text(
    'This code is mistyped, has been used, or is over 10 minutes old. Make another on your first device.',
  ),
};

function holds(player: Player, kind: CodeKind, codeHash: string, now: string): boolean {
  if (kind === 'recovery') return codeWith(player, codeHash) !== undefined;
  return player.deviceCode?.codeHash === codeHash && player.deviceCode.until > now;
}

@CommandHandler(UseCode)
export class UseCodeHandler {
  constructor(
    private readonly players: Players,
    private readonly projections: Projections,
    private readonly clock: Clock,
  ) {}

  async execute({ kind, code, secret, deviceName, keepCode }: UseCode): Promise<PlayerSession> {
    const wrong = (): DomainError => new DomainError('UNAUTHENTICATED', WRONG[kind]);
    const codeHash = hashOfCode(code);
    const id = await this.projections.query(PLAYERS, (db) => playerWithCode(db, codeHash));
    if (id === null) throw wrong();
    const token = newToken(id, secret);
    const data = { tokenHash: hashOf(token), deviceName };
    const player = await this.players.change({ id }, (before): PlayerEvent[] => {
      // A repeat, after an answer that was lost.
      if (deviceWith(before, data.tokenHash)) return [];
      if (!holds(before, kind, codeHash, this.clock.now())) throw wrong();
      if (before.banned) throw banned();
      if (kind === 'device') return [{ type: 'DeviceAdded', data }];
      const keptCode = keepCode ? codeWith(before, codeHash)!.id : undefined;
      return [{ type: 'PlayerRecovered', data: { ...data, keptCode } }];
    });
    return { token, player };
  }
}

/** It takes the code itself, so that no device can end a code that it does not know. */
export class EndRecoveryCode extends Command<Player> {
  constructor(
    readonly identity: Identity,
    readonly code: string,
  ) {
    super();
  }
}

@CommandHandler(EndRecoveryCode)
export class EndRecoveryCodeHandler {
  constructor(private readonly players: Players) {}

  execute({ identity, code }: EndRecoveryCode): Promise<Player> {
    return this.players.change(identity, (player) => {
      const codeId = codeWith(player, hashOfCode(code))?.id;
      return codeId === undefined ? [] : [{ type: 'RecoveryCodeEnded', data: { codeId } }];
    });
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
    return this.players.change(identity, (player) => {
      const { devices, recoveryCodes } = player;
      if (!devices.some(({ id }) => id === deviceId)) throw badInput('id', 'must be one of your devices');
      if (devices.length === 1 && recoveryCodes.length === 0)
        throw new DomainError(
          'CONFLICT',
          text('This is your last device. Make a recovery code first, or you could never come back.'),
        );
      const ended = endedWith(player, deviceId, deviceWith(player, identity.tokenHash)!.id);
      return [{ type: 'DeviceSignedOut', data: { deviceId, ...ended } }];
    });
  }
}
