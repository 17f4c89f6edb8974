import type { Client } from './client.js';
import { graphql } from './graphql.js';

const LAN_URL = graphql(`
  query LanUrl {
    lanUrl
  }
`);

export const isLoopback = (url: string): boolean =>
  /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|\/|$)/.test(url);

/** The address to put in a link for others. It is not `url` if that works only on the server's own machine. */
export async function sharedAddress(client: Client, url: string): Promise<string> {
  return (isLoopback(url) && (await client.request(LAN_URL, {})).lanUrl) || url;
}
