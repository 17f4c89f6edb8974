import { sharedAddress } from '@rollbook/client';
import { spectator } from './client.js';
import { useRead } from './use-read.js';

/** Gives the link to a path that works on other people's phones too. */
export function useLinkTo(): (path: string) => string {
  const { data } = useRead('shared address', () => sharedAddress(spectator, location.origin));
  return (path) => (data ?? location.origin) + path;
}
