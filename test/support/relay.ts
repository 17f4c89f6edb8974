import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';

/** A TCP relay on loopback whose connections can be delayed, broken or silenced. */
export class Relay {
  /** While true, requests get through and replies do not. */
  losesReplies = false;
  /** Added to each way. */
  delayMs = 0;
  port = 0;
  private silent = false;
  private readonly silenced = new WeakSet<Socket>();
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (caller) => this.join(caller));

  /** `target` is a port on loopback; null while nothing of ours listens there. */
  private constructor(public target: number | null) {}

  static async to(target: number | null): Promise<Relay> {
    const relay = new Relay(target);
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    relay.port = (relay.server.address() as AddressInfo).port;
    return relay;
  }

  /** The same address, by way of this relay. */
  inPlaceOf(url: string): string {
    return Object.assign(new URL(url), { port: this.port }).href;
  }

  /** Breaks every connection. New ones work. */
  drop(): void {
    for (const socket of this.sockets) socket.destroy();
    this.losesReplies = false;
  }

  /** As on a dead Wi-Fi link: nothing gets through, and nobody is told. */
  silence(): void {
    this.silent = true;
    for (const socket of this.sockets) this.silenced.add(socket);
  }

  /** New connections work again. Those that were silenced stay so. */
  unsilence(): void {
    this.silent = false;
  }

  async stop(): Promise<void> {
    this.drop();
    await new Promise((resolve) => this.server.close(resolve));
  }

  private join(caller: Socket): void {
    if (this.target === null) return void caller.destroy();
    const callee = connect({ host: '127.0.0.1', port: this.target, noDelay: true });
    for (const [socket, other] of [
      [caller, callee],
      [callee, caller],
    ] as const) {
      // Each waits for the one before, so that a change of delay reorders nothing.
      let passed = Promise.resolve();
      const pass = (action: () => void) => {
        if (this.silenced.has(socket)) return;
        const due = this.delayMs > 0 && setTimeout(this.delayMs);
        passed = passed.then(() => due).then(action);
      };
      this.sockets.add(socket);
      if (this.silent) this.silenced.add(socket);
      socket.on('error', () => {});
      socket.on(
        'data',
        (bytes) => (socket === callee && this.losesReplies) || pass(() => other.write(bytes)),
      );
      socket.on('close', () => {
        this.sockets.delete(socket);
        pass(() => other.destroySoon());
      });
    }
  }
}
