import { ApiError, graphql, PATIENCE_MS } from '@rollbook/client';
import { spectator } from './client.js';
import { useRead } from './use-read.js';

const SERVER_TIME = graphql(`
  query Reach {
    serverTime
  }
`);

export const isUnreachable = (error: unknown): boolean =>
  error instanceof ApiError && error.code === 'UNREACHABLE';

/** Whether this browser has the whole app, and so can open any page with no server. */
export const worksOffline = (): boolean =>
  'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;

export const serverTime = async (): Promise<string> =>
  (await spectator.request(SERVER_TIME, {}, PATIENCE_MS)).serverTime;

/** Whether to do without the server. */
export const mustDoWithout = async (): Promise<boolean> =>
  worksOffline() && serverTime().then(() => false, isUnreachable);

/** The same for a page, while it `asks`. */
export const useOutOfReach = (asks = true): boolean =>
  useRead(asks && 'out of reach', mustDoWithout).data ?? false;
