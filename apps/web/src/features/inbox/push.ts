import { graphql } from '@rollbook/client';
import { client } from '../../api/client.js';
import { ownId } from '../../api/device.js';
import { storage } from '../../api/storage.js';
import { t } from '../../ui/words.js';

const PUSH_KEY = graphql(`
  query PushKey {
    pushKey
  }
`);

const SUBSCRIBE = graphql(`
  mutation SubscribeToPush($input: PushSubscriptionInput!) {
    subscribeToPush(input: $input)
  }
`);

const UNSUBSCRIBE = graphql(`
  mutation UnsubscribeFromPush {
    unsubscribeFromPush
  }
`);

/** The player who asked for notifications. Earlier releases stored `on` or `off`. */
const WANTED = 'rollbook.notify';
/** The server's key that the browser's subscription was made for. */
const KEY = 'rollbook.notify.key';

export const canPush = (): boolean =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

export const wantsPush = (): boolean =>
  canPush() &&
  Notification.permission === 'granted' &&
  ['on', ownId() ?? 'on'].includes(storage.getItem(WANTED) ?? '');

async function dropSubscription(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
  storage.removeItem(KEY);
}

export async function startPush(): Promise<void> {
  const { pushKey } = await client.request(PUSH_KEY, {});
  if (storage.getItem(KEY) !== pushKey) await dropSubscription();
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: pushKey })
    .catch((cause: unknown) => {
      throw new Error(t('This browser could not reach its push service, or has none.'), { cause });
    });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  await client.request(SUBSCRIBE, {
    input: { endpoint: subscription.endpoint, p256dh, auth, origin: location.origin },
  });
  storage.setItem(KEY, pushKey);
  storage.setItem(WANTED, ownId()!);
}

export async function stopPush(): Promise<void> {
  storage.removeItem(WANTED);
  await dropSubscription();
  await client.request(UNSUBSCRIBE, {});
}

/** A browser may change its subscription, and one player's notices must not reach the next who signs in. */
export async function syncPush(): Promise<void> {
  if (wantsPush() && ownId() !== null) await startPush();
  else if (canPush() && storage.getItem(KEY) !== null) await dropSubscription();
}

/** Takes off the screen what has been read, here or on another device. */
export async function closePushes(unreadGames: readonly string[]): Promise<void> {
  const registration = wantsPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  for (const shown of (await registration?.getNotifications()) ?? [])
    if (!unreadGames.includes(shown.tag)) shown.close();
}
