import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Query, Resolver, Subscription } from '@nestjs/graphql';
import {
  abortable,
  Authentication,
  badInput,
  LIMITS,
  Me,
  TypeDefs,
  type Identity,
} from '../platform/index.js';
import { ReadNotices } from './inbox.handlers.js';
import { INBOX_SCHEMA } from './inbox.schema.js';
import { Inboxes, type Notice } from './inboxes.js';
import { PushSender } from './push/push-sender.js';
import { SubscribeToPush, type PushSubscriptionInput } from './push/subscribe.js';

@Resolver()
@TypeDefs(INBOX_SCHEMA)
export class InboxResolver {
  constructor(
    private readonly inboxes: Inboxes,
    private readonly sender: PushSender,
    private readonly commands: CommandBus,
  ) {}

  @Query()
  async inbox(@Me() me: Identity): Promise<Notice[]> {
    return (await this.inboxes.of(me.id)).notices;
  }

  @Subscription('inbox', { resolve: (notices: Notice[]) => notices })
  followInbox(@Me() me: Identity, @Context('auth') auth: Authentication): AsyncIterator<Notice[]> {
    return abortable((signal) => this.inboxes.follow(me.id, auth, signal));
  }

  @Mutation()
  async readNotices(@Me() me: Identity, @Args('ids') ids: string[]): Promise<true> {
    if (ids.length > LIMITS.page) throw badInput('ids', `must hold at most ${LIMITS.page} ids`);
    await this.commands.execute(new ReadNotices(me.id, ids));
    return true;
  }

  @Query()
  pushKey(): string {
    return this.sender.publicKey;
  }

  @Mutation()
  async subscribeToPush(@Me() me: Identity, @Args('input') input: PushSubscriptionInput): Promise<true> {
    await this.commands.execute(new SubscribeToPush(me, input));
    return true;
  }

  @Mutation()
  async unsubscribeFromPush(@Me() me: Identity): Promise<true> {
    await this.commands.execute(new SubscribeToPush(me, null));
    return true;
  }
}
