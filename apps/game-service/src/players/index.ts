import { Module } from '@nestjs/common';
import {
  EndRecoveryCodeHandler,
  MakeCodeHandler,
  SignOutDeviceHandler,
  UseCodeHandler,
} from './devices.handlers.js';
import { DevicesResolver } from './devices.resolver.js';
import { ModerateHandler } from './moderate.js';
import {
  AuthenticateHandler,
  FindPlayerHandler,
  RenameHandler,
  ReplaceTokenHandler,
  SignUpHandler,
} from './players.handlers.js';
import { Players } from './players.js';
import { PlayersResolver } from './players.resolver.js';
import { SignInCookieController } from './sign-in-cookie.controller.js';

export { MakeCode } from './devices.handlers.js';
export { hashOfCode, SYMBOLS } from './codes.js';
export { checkName } from './inputs.js';
export { Moderate, type Moderation } from './moderate.js';
export { deviceWith } from './players.js';
export type { Player, PlayerEvent } from './player-stream.js';
export { FindPlayer } from './players.handlers.js';
export { Players };

@Module({
  controllers: [SignInCookieController],
  providers: [
    Players,
    PlayersResolver,
    SignUpHandler,
    RenameHandler,
    ReplaceTokenHandler,
    FindPlayerHandler,
    AuthenticateHandler,
    ModerateHandler,
    ...[DevicesResolver, MakeCodeHandler, UseCodeHandler, EndRecoveryCodeHandler, SignOutDeviceHandler],
  ],
  exports: [Players],
})
export class PlayersModule {}
