import { msg, WordedError } from '@rollbook/messages';
import { tooNewInWords, type GameRecord, type RecordedEvent } from '@rollbook/record';
import { ApiError } from '../api-error.js';
import { fetchNamesAndRole, fetchRecordAndRole } from '../games.js';
import { playerIdOf } from '../players.js';
import { PATIENCE_MS } from '../retry.js';
import type { GameState } from './game-state.js';
import type { GameCopy, Snapshot } from './snapshot.js';
import { acceptLoss, GONE, lacks, unexplained } from './went-back.js';
import { forks, witness } from './witness.js';

/** The one way in for events. It checks each against what this device saw before, and remembers its hash. */
export class GameReader {
  /** These count the reads, so that a slow answer never replaces a newer one. */
  private refreshes = 0;
  private newestAnswered = 0;
  private rereads = 0;

  constructor(
    private readonly state: GameState,
    /** Called when the frames have been cut back to what the server still has. */
    private readonly onRewind: () => void,
  ) {}

  /** The first read. If it fails for now, `copy` stands in until the server answers. False for an unknown id. */
  async open(copy?: GameCopy): Promise<boolean> {
    try {
      return (await this.refresh(copy && PATIENCE_MS)) !== null;
    } catch (error) {
      if (!copy || !(error instanceof ApiError && error.passing)) throw error;
      const { events, names, ...role } = copy;
      this.state.set({ ...role, connected: false });
      this.hear(events, names);
      void this.reload();
      return true;
    }
  }

  async reload(): Promise<boolean> {
    const record = await this.state.retry(() => this.refresh()).catch(() => null);
    if (!this.state.now.busy) this.state.set({ trouble: this.state.paused });
    return record !== null;
  }

  private hear(events: readonly RecordedEvent[], names = this.state.now.names): void {
    const memory = this.state.memory.read();
    const { frames, alarm, trouble } = witness(this.state.id, this.state.now, memory, events, names);
    const latest = frames.at(-1);
    if (!latest) throw new WordedError(trouble ?? msg('This game has no events.'));
    // Remember hashes only of games that this device saw in play, and never after an alarm.
    const witnessed = latest.game.phase !== 'FINISHED' || memory.seen !== undefined;
    if (witnessed && alarm === null) this.state.memory.see(latest.event, latest.game.setup.commitment);
    this.state.set({ frames, names, alarm, trouble });
  }

  /** If the events conflict with ours, the whole record is read again before they are checked. */
  async hearLive(events: readonly RecordedEvent[], names?: Snapshot['names']): Promise<void> {
    if (events[0] && forks(this.state.now, events[0])) await this.reload();
    this.hear(events, names);
  }

  async refresh(timeoutMs?: number): Promise<GameRecord | null> {
    // Read first: whatever was seen by now, in any tab, must be in a record that is fetched afterwards.
    const { seen = [] } = this.state.memory.read();
    const head = this.state.now.frames.at(-1)?.event;
    const turn = ++this.refreshes;
    const { client } = this.state;
    const [found, playerId] = await Promise.all([
      fetchRecordAndRole(client, this.state.id, timeoutMs),
      playerIdOf(client),
    ]);
    if (!found && head) this.state.set({ trouble: (this.state.paused = GONE) });
    if (!found) return null;
    const { record, role } = found;
    const upgrade = tooNewInWords(record);
    if (upgrade !== null) throw new WordedError(upgrade);
    const [saw, has] = [seen.at(-1)?.version ?? 0, record.events.length];
    const accepted = await acceptLoss(client, this.state.memory, record, seen);
    const alarm = has < saw && !accepted ? unexplained(saw, has) : null;
    const wentBack = this.state.memory.read().lost !== undefined;
    const rewound =
      !!head && lacks(record, head) && this.state.now.frames[head.version - 1]?.event.hash === head.hash;
    this.newestAnswered = Math.max(this.newestAnswered, turn);
    this.state.set({
      alarm,
      wentBack,
      connected: true,
      ...(turn === this.newestAnswered && { playerId, ...role }),
    });
    // Listeners are not told yet, since they must never see a snapshot with no frames.
    if (rewound) this.state.now = { ...this.state.now, frames: [], rewinds: this.state.now.rewinds + 1 };
    this.hear(record.events, record.names);
    if (rewound) this.onRewind();
    return record;
  }

  async readNamesAndRole(): Promise<void> {
    const [turn, { playerId }] = [++this.rereads, this.state.now];
    const latest = await fetchNamesAndRole(this.state.client, this.state.id);
    if (!latest || turn !== this.rereads || playerId !== this.state.now.playerId) return;
    const { game, host, scorer } = this.state.now;
    const sameSeats =
      game.phase === 'WAITING' ? latest.version === game.version : latest.names.length === game.seats.length;
    if (!sameSeats) return void (await this.refresh());
    if (latest.role.host !== host || latest.role.scorer !== scorer) this.state.set(latest.role);
    if (latest.names.some((name, seat) => name !== this.state.now.names[seat])) this.hear([], latest.names);
  }
}
