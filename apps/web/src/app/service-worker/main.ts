import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { keepEarlierFiles } from './earlier-files.js';
import { showPushes } from './pushes.js';

declare const self: ServiceWorkerGlobalScope;
/** Every file of the app, which the build fills in. */
declare const APP_FILES: PrecacheEntry[];

/** The server's own paths, and files. */
const NOT_THE_APP = /^\/(assets|graphql|graphiql|health|metrics|sign-in)\b|^[^?]*\./;

precacheAndRoute(APP_FILES);
registerRoute(new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist: [NOT_THE_APP] }));
keepEarlierFiles(APP_FILES.map(({ url }) => url));
showPushes();
void self.skipWaiting();
clientsClaim();
