import { Module } from '@nestjs/common';
import {
  AuthenticateHandler,
  FindPlayerHandler,
  RenameHandler,
  ReplaceTokenHandler,
  SignUpHandler,
} from './players.handlers.js';
import { Players } from './players.js';
import { PlayersResolver } from './players.resolver.js';

export { checkName } from './names.js';
export type { Player } from './player-stream.js';
export { FindPlayer } from './players.handlers.js';
export { Players };

@Module({
  providers: [
    Players,
    PlayersResolver,
    SignUpHandler,
    RenameHandler,
    ReplaceTokenHandler,
    FindPlayerHandler,
    AuthenticateHandler,
  ],
  exports: [Players],
})
export class PlayersModule {}
