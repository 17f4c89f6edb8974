import { ECDH } from 'node:crypto';
import { Command, CommandHandler } from '@nestjs/cqrs';
import { badInput, type Identity, type Maybe } from '../../platform/index.js';
import { deviceWith, Players, type Player, type PlayerEvent } from '../../players/index.js';
import { PushSender, type PushSubscription } from './push-sender.js';

export interface PushSubscriptionInput {
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
  readonly origin?: Maybe<string>;
}

const MAX_ENDPOINT = 2000;
/** Apple's service refuses a sender on localhost, and none checks that the sender exists. */
const NO_SITE = 'https://rollbook.example';

function isPublicKey(text: string): boolean {
  try {
    return /^[\w-]{87}=?$/.test(text) && !!ECDH.convertKey(text, 'prime256v1', 'base64url');
  } catch {
    return false;
  }
}

/** What ends a device's subscription. Nothing, if it has none. */
export function endOfPush({ devices }: Player, deviceId: string): PlayerEvent[] {
  const subscribed = devices.filter(({ subscription }) => subscription !== undefined);
  return subscribed.some(({ id }) => id === deviceId)
    ? [{ type: 'PushEnded', data: { deviceId, last: subscribed.length === 1 } }]
    : [];
}

/** Sets where the sender's device takes its pushes, or with null ends them. A repeat changes nothing. */
export class SubscribeToPush extends Command<void> {
  constructor(
    readonly identity: Identity,
    readonly input: PushSubscriptionInput | null,
  ) {
    super();
  }
}

@CommandHandler(SubscribeToPush)
export class SubscribeToPushHandler {
  constructor(
    private readonly players: Players,
    private readonly sender: PushSender,
  ) {}

  async execute({ identity, input }: SubscribeToPush): Promise<void> {
    const subscription = input && JSON.stringify(this.checked(input));
    await this.players.change(identity, (player) => {
      const device = deviceWith(player, identity.tokenHash)!;
      if (subscription === null) return endOfPush(player, device.id);
      if (device.subscription === subscription) return [];
      return [{ type: 'PushSubscribed', data: { deviceId: device.id, subscription } }];
    });
  }

  private checked({ endpoint, p256dh, auth, origin }: PushSubscriptionInput): PushSubscription {
    if (endpoint.length > MAX_ENDPOINT || !this.sender.allows(endpoint))
      throw badInput('endpoint', 'must be at a push service that this server sends to');
    if (!isPublicKey(p256dh)) throw badInput('p256dh', 'must be a P-256 public key, in base64url');
    if (!/^[\w-]{22}(==)?$/.test(auth)) throw badInput('auth', 'must be 16 bytes, in base64url');
    const isSite = origin != null && /^https:\/\/[a-z0-9.-]{1,200}\.[a-z]+(:\d{1,4})?$/.test(origin);
    return {
      endpoint,
      keys: { p256dh, auth },
      key: this.sender.publicKey,
      subject: isSite ? origin : NO_SITE,
    };
  }
}
