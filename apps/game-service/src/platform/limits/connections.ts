import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../settings.js';
import { SETTINGS } from '../tokens.js';
import { Addresses, networkOf } from './addresses.js';
import { figure, LIMITS } from './limits.js';

/** Time enough for a surplus connection to send a request and hear why it is refused. */
const SURPLUS_MS = 2000;
/** Past this many surplus connections, more are dropped without a word. */
const MAX_SURPLUS = 1000;

/** Counts open connections, HTTP and WebSocket alike, in all and for each address. */
@Injectable()
export class Connections {
  open = 0;
  private surplus = 0;
  private readonly ofAddress = new Map<string, number>();
  private readonly counted = new WeakSet<Duplex>();
  private readonly refusals = new WeakMap<Duplex, string>();

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly addresses: Addresses,
  ) {}

  watch(http: FastifyInstance): void {
    http.server.on('connection', (socket: Socket) => this.arrive(socket));
    http.addHook('onRequest', (request, reply, next) => {
      const message = this.refusals.get(request.raw.socket);
      if (message === undefined) return next();
      void reply
        .code(429)
        .headers({ connection: 'close', 'retry-after': '5' })
        .send({
          errors: [{ message, extensions: { code: 'RATE_LIMITED', limit: 'connections', retryAfter: 5 } }],
        });
    });
  }

  /** Why a connection may not become a WebSocket. One from a proxy is from here on its client's. */
  upgrade(socket: Duplex, address: string): string | undefined {
    if (!this.refusals.has(socket) && !this.counted.has(socket)) this.count(socket, address);
    return this.refusals.get(socket);
  }

  private arrive(socket: Socket): void {
    const { maxConnections } = this.settings;
    if (this.open >= maxConnections)
      return this.refuse(socket, `This server is at its limit of ${figure(maxConnections)} connections.`);
    const peer = socket.remoteAddress ?? '';
    if (!this.addresses.isProxy(peer)) this.count(socket, networkOf(peer));
    // Or one address could fill the node with connections that it has been refused.
    if (this.refusals.has(socket)) return;
    this.open += 1;
    socket.once('close', () => (this.open -= 1));
  }

  private count(socket: Duplex, address: string): void {
    if (this.settings.rateLimit === 'off') return;
    const held = this.ofAddress.get(address) ?? 0;
    if (held >= LIMITS.connectionsOfAddress)
      return this.refuse(
        socket,
        `Over the limit of ${LIMITS.connectionsOfAddress} connections from one address.`,
      );
    this.counted.add(socket);
    this.ofAddress.set(address, held + 1);
    socket.once('close', () => {
      const left = this.ofAddress.get(address)! - 1;
      if (left > 0) this.ofAddress.set(address, left);
      else this.ofAddress.delete(address);
    });
  }

  private refuse(socket: Duplex, message: string): void {
    this.refusals.set(socket, message);
    this.surplus += 1;
    socket.once('close', () => (this.surplus -= 1));
    if (this.surplus > MAX_SURPLUS) socket.destroy();
    else setTimeout(() => socket.destroy(), SURPLUS_MS).unref();
  }
}
