import { speak } from '../../api/words.js';
import { pathOf, wordsFor, type Notice } from '../../features/inbox/index.js';
import { storedWords } from '../language/stored.js';

declare const self: ServiceWorkerGlobalScope;

/** A game's latest notice takes the place of its earlier one. */
async function show(notice: Notice): Promise<void> {
  const words = await storedWords('first').catch(() => undefined);
  if (words) speak(words.locale, words.catalogue);
  const options = {
    body: wordsFor(notice),
    tag: notice.gameId,
    renotify: true,
    icon: '/icon-192.png',
    data: pathOf(notice),
  };
  return self.registration.showNotification('Rollbook', options);
}

async function open(path: string): Promise<unknown> {
  const [page] = await self.clients.matchAll({ type: 'window' });
  if (!page || page.url.includes('/graphiql')) return self.clients.openWindow(path);
  page.postMessage(path);
  return page.focus();
}

export function showPushes(): void {
  self.addEventListener('push', (event) => event.waitUntil(show(event.data!.json() as Notice)));
  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data as string));
  });
}
