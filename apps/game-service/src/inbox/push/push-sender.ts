import { createECDH } from 'node:crypto';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import pRetry from 'p-retry';
import { generateRequestDetails } from 'web-push';
import { Keyring } from '../../games/index.js';
import { SETTINGS, type Settings } from '../../platform/index.js';
import type { Notice } from '../inboxes.js';
import { isPushService } from './services.js';

export interface PushSubscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
  /** The server's public key that it was made for. */
  readonly key: string;
  /** Whom the push service is told that the sender is. */
  readonly subject: string;
}

const TIMEOUT_MS = 10_000;
const KEPT_SECONDS = 24 * 60 * 60;
/** These say that the push was not taken. After any other failure it may have been, so it is not sent again. */
const TRY_LATER = [429, 503];
const GONE = [404, 410];

class Busy extends Error {}

function keyPairOf(secret: Buffer): { publicKey: string; privateKey: string } {
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(secret);
  return { publicKey: curve.getPublicKey('base64url'), privateKey: secret.toString('base64url') };
}

/** Speaks Web Push. Its keys come from the server's secret, so every node has the same and nobody sets them up. */
@Injectable()
export class PushSender implements OnModuleDestroy {
  private readonly pairs: ReturnType<typeof keyPairOf>[];
  private readonly stopping = new AbortController();

  constructor(
    keyring: Keyring,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    this.pairs = keyring.keysFor('rollbook/3 push').map(keyPairOf);
  }

  get publicKey(): string {
    return this.pairs[0]!.publicKey;
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  allows(endpoint: string): boolean {
    return isPushService(endpoint, this.settings.pushServices);
  }

  /** False if the subscription is no good any more. Rejects if the push service fails. */
  async send(subscription: PushSubscription, notice: Notice): Promise<boolean> {
    const { endpoint, key, subject } = subscription;
    const pair = this.pairs.find(({ publicKey }) => publicKey === key);
    if (!pair || !this.allows(endpoint)) return false;
    const { headers, body } = generateRequestDetails(subscription, JSON.stringify(notice), {
      vapidDetails: { subject, ...pair },
      // A warning is no use once the time is up.
      TTL: Math.min(
        notice.kind === 'CLOCK' ? Math.ceil((notice.moveSeconds ?? Infinity) / 4) : Infinity,
        KEPT_SECONDS,
      ),
      urgency: 'high',
    });
    const post = async (): Promise<boolean> => {
      const signal = AbortSignal.any([this.stopping.signal, AbortSignal.timeout(TIMEOUT_MS)]);
      // A redirect could lead anywhere, so none is followed.
      const answer = await fetch(endpoint, { method: 'POST', headers, body, redirect: 'error', signal });
      await answer.body?.cancel();
      if (answer.ok || GONE.includes(answer.status)) return answer.ok;
      throw new (TRY_LATER.includes(answer.status) ? Busy : Error)(
        `The push service answered ${answer.status}`,
      );
    };
    return pRetry(post, {
      retries: 3,
      factor: 4,
      signal: this.stopping.signal,
      shouldRetry: ({ error }) => error instanceof Busy,
    });
  }
}
