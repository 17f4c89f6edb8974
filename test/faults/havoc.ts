import { setTimeout } from 'node:timers/promises';
import type { Node } from './cluster.js';
import type { Relay } from '../support/relay.js';
import type { Attempt, Traffic } from './traffic.js';

export type Fault = () => Promise<void>;

/** Long enough for a request to be carried out, so that only its answer is lost. */
const DEAF_MS = 200;
const ALL_NODES = 0.15;

/** Loses the replies on a link for a moment, then breaks its connections. */
export async function cut(relay: Relay): Promise<void> {
  relay.losesReplies = true;
  await setTimeout(DEAF_MS);
  relay.drop();
}

/** Deals the faults. Before each it hurries every player, so that it strikes moves in flight. */
export class Havoc {
  /** For each kill, the moves that its node had been sent and had not been heard to answer. */
  readonly kills: Attempt[][] = [];
  readonly others: Record<string, number> = {};
  private readonly faults: [string, Fault][];

  constructor(
    private readonly traffic: Traffic,
    private readonly random: () => number,
    storeFaults: Record<string, Fault>,
  ) {
    const clients = (): Promise<void> => cut(traffic.anyNode(random).relay);
    this.faults = Object.entries({ 'clients cut off': clients, ...storeFaults });
  }

  /** The other faults take turns, one after every third kill; each happens at least once, however short the run. */
  async wreak(kills: number): Promise<void> {
    const others = Math.max(this.faults.length, Math.floor(kills / 3));
    for (let dealt = 0; this.kills.length < kills;) {
      const all = this.random() < ALL_NODES && kills - this.kills.length >= this.traffic.nodes.length;
      await this.kill(all ? this.traffic.nodes : [this.traffic.anyNode(this.random)]);
      for (; dealt < Math.floor((others * this.kills.length) / kills); dealt++) {
        const [name, fault] = this.faults[dealt % this.faults.length]!;
        await this.rush(this.traffic.nodes, 0);
        await fault();
        this.others[name] = (this.others[name] ?? 0) + 1;
      }
    }
  }

  private movesAt(node: Node): Attempt[] {
    return [...this.traffic.inFlight].filter((attempt) => attempt.isMove && attempt.node === node);
  }

  /** Resolves with moves in flight at each of the nodes: after `ms`, or as soon as one of them answers a move. */
  private async rush(nodes: readonly Node[], ms: number): Promise<void> {
    const { traffic } = this;
    for (;;) {
      traffic.halted.signal.throwIfAborted();
      traffic.emit('rush');
      await new Promise<void>((resolve) => {
        const hear = (attempt?: Attempt): void => {
          if (attempt && !nodes.includes(attempt.node)) return;
          traffic.off('answered', hear);
          resolve();
        };
        traffic.on('answered', hear);
        void setTimeout(ms).then(() => hear());
      });
      if (nodes.every((node) => this.movesAt(node).length > 0)) return;
      await setTimeout(100);
    }
  }

  private async kill(victims: readonly Node[]): Promise<void> {
    // Half the kills come just after an acknowledgement, and half at some moment before one.
    await this.rush(victims, this.random() < 0.5 ? 1000 : 5 + this.random() * 60);
    this.kills.push(...victims.map((node) => this.movesAt(node)));
    const killed = await Promise.all(victims.map((node) => node.kill()));
    const crashed = victims[killed.indexOf(false)];
    if (crashed) throw new Error(`A node had ended by itself:\n${crashed.server.output.slice(-3000)}`);
    await Promise.all(victims.map((node) => node.resume()));
  }
}
