import { cacheNames } from 'workbox-core';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const EARLIER = 'earlier-releases';

async function copyOutdated(current: readonly string[]): Promise<void> {
  const [stored, earlier] = [await caches.open(cacheNames.precache), await caches.open(EARLIER)];
  for (const request of await stored.keys()) {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith('/assets/') && !current.includes(pathname))
      await earlier.put(request, (await stored.match(request))!);
  }
}

/** A page that has just opened is of this release. If it is the only one, no page needs an earlier file. */
async function dropIfAlone(): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const newer = self.registration.installing ?? self.registration.waiting;
  if (pages.length <= 1 && !newer) await caches.delete(EARLIER);
}

/** The server drops a release's scripts when it is upgraded, and a page that is still open may yet ask for them. */
export function keepEarlierFiles(current: readonly string[]): void {
  self.addEventListener('install', (event) => event.waitUntil(copyOutdated(current)));
  self.addEventListener('message', (event) => event.waitUntil(dropIfAlone()));
  registerRoute(
    ({ url }) => url.pathname.startsWith('/assets/'),
    async ({ request }) =>
      (await caches.match(request, { cacheName: EARLIER, ignoreVary: true })) ?? fetch(request),
  );
}
