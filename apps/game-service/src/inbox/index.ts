import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import { KnowsOfGameHandler, ReadNoticesHandler } from './inbox.handlers.js';
import { InboxResolver } from './inbox.resolver.js';
import { Inboxes } from './inboxes.js';
import { PushSender } from './push/push-sender.js';
import { Pushes } from './push/pushes.js';
import { SubscribeToPushHandler } from './push/subscribe.js';

export { KnowsOfGame } from './inbox.handlers.js';

@Module({
  imports: [GamesModule, PlayersModule],
  providers: [
    ...[InboxResolver, Inboxes, ReadNoticesHandler, KnowsOfGameHandler],
    ...[PushSender, Pushes, SubscribeToPushHandler],
  ],
})
export class InboxModule {}
