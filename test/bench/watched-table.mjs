import { SocketLine } from './lines.mjs';
import { choose } from './play.mjs';

/** What Rollbook's own clients subscribe to. */
export const FRAMES = `subscription ($id: ID!, $after: Int) { frames(gameId: $id, afterVersion: $after) {
  event { version type at data hash } position { seats { name } } } }`;

/** A table with a spectator, on a socket of their own, who must get every event once and in order. */
export class WatchedTable {
  constructor(table, url, token) {
    this.table = table;
    this.line = new SocketLine(url, token);
  }

  async begin() {
    await this.table.begin();
    const { id, position } = this.table;
    // The first frame is a stored one. It shows that the subscription stands.
    this.seen = position.version - 1;
    this.following = this.line.follow(FRAMES, { id, after: this.seen }, ({ event }) => this.hear(event));
    await this.seenAll();
  }

  hear({ version }) {
    if (version !== this.seen + 1) throw new Error(`Event ${version} came after event ${this.seen}.`);
    this.seen = version;
    this.seenAt = performance.now();
    this.onEvent?.();
  }

  async seenAll() {
    while (this.seen < this.table.position.version) {
      const next = new Promise((resolve) => (this.onEvent = () => resolve(true)));
      if (!(await Promise.race([next, this.following]))) throw new Error('A subscription ended early.');
    }
  }

  /** Resolves to the times at which the player had the answer, and the spectator the move's last event. */
  async move() {
    if (!this.table.position.turn) await this.begin();
    await this.table.move(choose(this.table.position.turn));
    const answeredAt = performance.now();
    await this.seenAll();
    return { answeredAt, seenAt: this.seenAt };
  }

  close() {
    this.following.catch(() => {});
    this.line.close();
  }
}
