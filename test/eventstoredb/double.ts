import { status } from '@grpc/grpc-js';
import type { Certificate } from '../support/certificate.js';
import { Log } from './log.js';
import { Node } from './node.js';
import { failure } from './wire.js';

/**
 * A stand-in for an EventStoreDB cluster, in memory, for the real client to talk to. It runs in the
 * test's process, so that process must not block. `log` has the switches for idempotency, gaps and system events.
 */
export class EventStoreDouble {
  readonly log = new Log();
  readonly nodes: Node[];
  leader: Node;
  /** Each entry makes one append commit and then lose its reply in that way. */
  readonly lostReplies: ('error' | 'timeout' | 'silence')[] = [];
  /** Each entry stops one read half way. */
  readonly cutReads: ('error' | 'silence')[] = [];
  /** Answers every call as a secured server answers a wrong password. */
  denying = false;
  /** Every append that reached the log, repeats and conflicts too. */
  readonly appends: { stream: string; expected: number; ids: string[] }[] = [];

  private constructor(
    size: number,
    readonly tls?: Certificate,
  ) {
    this.nodes = Array.from({ length: size }, () => new Node(this));
    this.leader = this.nodes[0]!;
    this.log.listeners.add(() => {
      for (const node of this.nodes) if (!node.silent) for (const feed of node.subscriptions.values()) feed();
    });
  }

  /** With `tls` it is secured, and takes only admin:changeit. */
  static async start({ nodes = 1, tls }: { nodes?: number; tls?: Certificate } = {}) {
    const double = new EventStoreDouble(nodes, tls);
    await double.resume();
    return double;
  }

  get url() {
    const hosts = this.nodes.map(({ port }) => `127.0.0.1:${port}`).join(',');
    return this.tls
      ? `esdb://admin:changeit@${hosts}?tlsCAFile=${this.tls.cert}`
      : `esdb://${hosts}?tls=false`;
  }

  get subscriptions() {
    return this.nodes.reduce((count, node) => count + node.subscriptions.size, 0);
  }

  /** While on, calls are taken and never answered. */
  silence(on = true) {
    for (const node of this.nodes) node.silent = on;
  }

  /** By an error, by a clean end, or by leaving them open and sending nothing more. */
  dropSubscriptions(how: 'error' | 'end' | 'silence' = 'error') {
    for (const { subscriptions } of this.nodes) {
      for (const call of subscriptions.keys()) {
        if (how === 'error') call.emit('error', failure(status.CANCELLED, 'Subscription dropped'));
        if (how === 'end') call.end();
      }
      subscriptions.clear();
    }
  }

  /** The next node leads. The old leader's copy goes stale from here on. */
  changeLeader() {
    this.leader.known = this.log.all.length;
    this.leader = this.nodes[(this.nodes.indexOf(this.leader) + 1) % this.nodes.length]!;
  }

  /** Cuts every connection and stops listening. The events are kept. */
  kill() {
    for (const node of this.nodes) node.kill();
  }

  /** Listens again, on the same ports. */
  async resume() {
    await Promise.all(this.nodes.map((node) => node.start()));
  }

  async stop() {
    this.kill();
  }
}
