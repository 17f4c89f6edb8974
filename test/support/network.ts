import { afterEach } from '@jest/globals';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { Api } from './api.js';
import { Relay } from './relay.js';
import { signedInAs } from './table.js';

/** One device's way to a server. It carries HTTP and WebSockets alike, and can go wrong as a real one does. */
export class Network {
  readonly url: string;

  constructor(
    private readonly relay: Relay,
    private readonly port: number,
  ) {
    this.url = `http://127.0.0.1:${relay.port}`;
  }

  /** Options for a browser on this network that already is this player. */
  signedInAs({ token }: Api, view?: 'dice' | 'sheet'): BrowserContextOptions {
    return signedInAs(new Api(this, token), view);
  }

  /** For each way. */
  delay(ms: number) {
    this.relay.delayMs = ms;
  }

  /** Breaks every connection, and refuses new ones. */
  drop() {
    this.relay.target = null;
    this.relay.drop();
  }

  /** Nothing gets through, and no connection closes. Those that it catches never recover. */
  silence() {
    this.relay.silence();
  }

  /** Ends a delay, a drop or a silence. */
  restore() {
    Object.assign(this.relay, { target: this.port, delayMs: 0 });
    this.relay.unsilence();
  }
}

/** Call inside a suite. Gives a function that makes a network, which lasts to the end of the test. */
export function useNetworks() {
  const relays: Relay[] = [];
  afterEach(() => Promise.all(relays.splice(0).map((relay) => relay.stop())));
  return async function networkTo({ url }: { url: string }) {
    const port = Number(new URL(url).port);
    relays.push(await Relay.to(port));
    return new Network(relays.at(-1)!, port);
  };
}

/** The server carries out the page's next request whose body matches, but its answer never arrives. */
export async function loseAnswer(page: Page, request: RegExp) {
  let lost = false;
  await page.route('**/graphql', async (route) => {
    if (lost || !request.test(route.request().postData() ?? '')) return route.fallback();
    lost = true;
    await route.fetch();
    await route.abort('connectionreset');
  });
}

/** Sets the device's time of day this far ahead, or behind, in all its tabs. It goes on running. */
export const skewClock = (page: Page, ms: number) => page.context().clock.setSystemTime(Date.now() + ms);
