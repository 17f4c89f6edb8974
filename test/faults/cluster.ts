import { NO_RATE_LIMITS, ServerProcess, tempFolder } from '../support/server.js';
import { Relay } from '../support/relay.js';

const portOf = ({ url }: ServerProcess): number => Number(new URL(url).port);

/** One real `rollbook serve`, which clients reach through a relay. */
export class Node {
  private constructor(
    readonly server: ServerProcess,
    readonly relay: Relay,
  ) {}

  static async start(data: string, env: Record<string, string>): Promise<Node> {
    // A crowd plays from one address, and in the end every record of a long run is read at once.
    const server = await ServerProcess.start({
      data,
      env: { ...NO_RATE_LIMITS, ROLLBOOK_BOT_DELAY_MS: '100', ...env },
    });
    return new Node(server, await Relay.to(portOf(server)));
  }

  get url(): string {
    return `http://127.0.0.1:${this.relay.port}`;
  }

  /** Sends the signal before it first waits. False if the process had already ended by itself. */
  async kill(): Promise<boolean> {
    this.relay.target = null;
    return (await this.server.kill('SIGKILL')) === null;
  }

  async resume(): Promise<void> {
    // Another program may have taken the old port meanwhile.
    this.server.url = '';
    await this.server.resume();
    this.relay.target = portOf(this.server);
  }

  async stop(): Promise<void> {
    await this.relay.stop();
    await this.server.stop();
  }
}

/** Nodes that start together on one folder and one store. If one cannot, none is left running. */
export async function startNodes(
  env: Record<string, string>,
  count = Number(process.env.ROLLBOOK_TEST_NODES ?? 2),
): Promise<Node[]> {
  const data = tempFolder();
  const starts = await Promise.allSettled(Array.from({ length: count }, () => Node.start(data, env)));
  const nodes = starts.flatMap((start) => (start.status === 'fulfilled' ? start.value : []));
  const failed = starts.find((start) => start.status === 'rejected');
  if (!failed) return nodes;
  await Promise.all(nodes.map((node) => node.stop()));
  throw failed.reason;
}
