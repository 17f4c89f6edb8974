import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import { MultiMap } from '../multi-map.js';
import type { Settings } from '../settings.js';
import { SETTINGS } from '../tokens.js';
import { Addresses, networkOf } from './addresses.js';
import { figure, LIMITS } from './limits.js';

/** A connection over the limit ("surplus") stays open this long, so that it can be told why it is refused. */
const SURPLUS_MS = 2000;
/** Beyond this many surplus connections, new ones are closed at once. */
const MAX_SURPLUS = 1000;
/** The share of its limit that a full node takes on top, for players. */
const FOR_PLAYERS = 0.1;

const OVER_LIMIT = `Over the limit of ${figure(LIMITS.connectionsOfAddress)} connections from one address.`;

/** Counts open connections, HTTP and WebSocket alike, in all and for each address. */
@Injectable()
export class Connections {
  private readonly admitted = new Set<Duplex>();
  /** Open connections, by the address or player that they count against. */
  private readonly held = new MultiMap<string, Duplex>();
  private readonly holders = new Map<Duplex, string>();
  /** HTTP connections that are between requests, the longest idle first. */
  private readonly idle = new Set<Duplex>();
  private readonly surplus = new Map<Duplex, { message: string; timer: NodeJS.Timeout }>();

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly addresses: Addresses,
  ) {}

  get open(): number {
    return this.admitted.size;
  }

  arrive(socket: Socket): void {
    socket.once('close', () => this.release(socket));
    const peer = socket.remoteAddress ?? '';
    this.admit(socket, this.addresses.isProxy(peer) ? null : networkOf(peer));
  }

  request({ socket }: IncomingMessage, response: ServerResponse): void {
    this.idle.delete(socket);
    response.once('finish', () => this.admitted.has(socket) && this.idle.add(socket));
  }

  /** A WebSocket through a proxy serves one client, so it now counts against that client's address. */
  upgrade(socket: Duplex, address: string): void {
    this.idle.delete(socket);
    if (!this.holders.has(socket) && this.admitted.delete(socket)) this.admit(socket, address);
  }

  /** Why a connection is not to be served. */
  refusal(socket: Duplex): string | undefined {
    return this.surplus.get(socket)?.message;
  }

  /** Admits a connection that was over a limit, by counting it against the player's own. */
  admitAsPlayer(socket: Duplex, playerId: string | undefined): boolean {
    if (playerId === undefined || this.refusal(socket) === undefined) return false;
    this.release(socket);
    this.admit(socket, playerId, LIMITS.connectionsOfPlayer, FOR_PLAYERS);
    return this.admitted.has(socket);
  }

  private admit(
    socket: Duplex,
    holder: string | null,
    most: number = LIMITS.connectionsOfAddress,
    extra = 0,
  ): void {
    const { maxConnections, rateLimit } = this.settings;
    const counted = holder !== null && rateLimit === 'on';
    const held = (counted && this.held.get(holder)) || new Set<Duplex>();
    if (held.size >= most && !this.closeIdle(held)) return this.refuse(socket, OVER_LIMIT);
    if (this.open >= maxConnections + Math.floor(maxConnections * extra) && !this.closeIdle(this.admitted))
      return this.refuse(socket, `This server is at its limit of ${figure(maxConnections)} connections.`);
    this.admitted.add(socket);
    if (!counted) return;
    this.held.add(holder, socket);
    this.holders.set(socket, holder);
  }

  /** Makes room by closing an idle connection. That is safe: a browser opens another when it needs one. */
  private closeIdle(among: ReadonlySet<Duplex>): boolean {
    for (const socket of this.idle) {
      if (!among.has(socket)) continue;
      this.release(socket.destroy());
      return true;
    }
    return false;
  }

  private refuse(socket: Duplex, message: string): void {
    this.surplus.set(socket, { message, timer: setTimeout(() => socket.destroy(), SURPLUS_MS).unref() });
    if (this.surplus.size > MAX_SURPLUS) socket.destroy();
  }

  private release(socket: Duplex): void {
    clearTimeout(this.surplus.get(socket)?.timer);
    this.held.delete(this.holders.get(socket) ?? '', socket);
    for (const each of [this.surplus, this.admitted, this.idle, this.holders]) each.delete(socket);
  }
}
