import type { ApiError } from '../api-error.js';
import { followChanges } from '../changes.js';
import { followGame } from '../games.js';
import { playerMessage } from '../player-message.js';
import { backOff } from '../retry.js';
import type { Contributor } from './contributor.js';
import type { GameReader } from './game-reader.js';
import { pauseNotice, type GameState } from './game-state.js';
import { isConflict } from './moves.js';
import { myClockRuns, type ClockReading } from './snapshot.js';
import { readClock } from './time-left.js';
import { mayHaveLost } from './went-back.js';

/** No subscription reports a new name in the waiting room, or time given back, so they are polled while they matter. */
const POLL_MS = 4000;
const ATTEND_MS = 3000;

/** Keeps a game up to date until it is closed: its events, its names, its clock and the state of the connection. */
export class GameFollower {
  private unfollow?: () => void;
  /** The anchor that the game is being followed with, and whether the server has shown that it knows. */
  private attendance: { readonly anchor?: string; confirmed?: true } = {};
  private reading: ClockReading = { skew: 0, deadline: null, version: 0 };

  constructor(
    private readonly state: GameState,
    private readonly reader: GameReader,
    private readonly contributor: Contributor,
  ) {}

  async start(): Promise<void> {
    await this.checkClock();
    this.contributor.hear();
    this.follow();
    this.state.listeners.add(() => {
      if (this.state.signal.aborted) return;
      this.contributor.hear();
      this.followAnchor();
    });
    const { client, id, now, signal } = this.state;
    const unfollowChanges =
      now.game.sheet && followChanges(client.spectator, [id], () => void this.hearChange());
    const poller = setInterval(() => void this.poll(), POLL_MS);
    signal.addEventListener('abort', () => {
      this.unfollow?.();
      if (unfollowChanges) unfollowChanges();
      clearInterval(poller);
    });
  }

  /** Resolves once the server knows that this device holds its chain, or that has taken too long. */
  attend(): Promise<void> {
    this.followAnchor();
    return this.state.until(
      () => this.contributor.anchor === undefined || this.attendance.confirmed === true,
      ATTEND_MS,
    );
  }

  /** Resolves once the next throw will wait for this device's link. */
  async takeSeat(): Promise<void> {
    if (await this.contributor.takeOver()) await this.reader.reload();
    await this.attend();
  }

  private followAnchor(): void {
    const { anchor } = this.contributor;
    if (anchor !== undefined && anchor !== this.attendance.anchor) this.follow();
  }

  /** If the server does not answer, the last reading stands. */
  private async checkClock(): Promise<void> {
    if (this.state.now.game.setup.moveSeconds === null) return;
    this.reading = await readClock(this.state.client, this.state.id).catch(() => this.reading);
    if (this.state.now.connected) this.state.set({ clock: this.reading });
  }

  private async poll(): Promise<void> {
    if (myClockRuns(this.state.now)) await this.checkClock();
    if (this.state.now.game.phase === 'WAITING') await this.reader.readNamesAndRole().catch(() => {});
  }

  /** A seat of a score sheet has a new name, or others run it or score it. */
  private async hearChange(): Promise<void> {
    await this.state.retry(() => this.reader.readNamesAndRole(), true).catch(() => {});
  }

  follow(failures = 0): void {
    this.unfollow?.();
    if (this.state.signal.aborted || this.state.now.game.phase === 'FINISHED') return;
    let dropped = false;
    const { client, id: gameId, now } = this.state;
    const attendance: GameFollower['attendance'] = (this.attendance = { anchor: this.contributor.anchor });
    // With an anchor the latest event is asked for again, since its arrival shows that the server has noted it.
    const afterVersion = now.frames.length - Number(attendance.anchor !== undefined);
    this.unfollow = followGame(
      client,
      { gameId, afterVersion, anchor: attendance.anchor },
      {
        next: ({ event, names }) => {
          attendance.confirmed = true;
          void this.reader.hearLive(
            [event],
            event.version < this.state.now.frames.length ? undefined : names,
          );
        },
        connected: (connected) => {
          if (connected) void this.checkClock();
          else this.state.set({ clock: null });
          if (connected && dropped) void this.checkHistory();
          dropped ||= !connected;
          this.state.set({ connected: connected || this.state.now.game.phase === 'FINISHED' });
        },
        error: (error) => {
          if (isConflict(error) || error.code === 'NOT_FOUND') return void this.reader.reload();
          if (!error.passing) return this.state.set({ trouble: playerMessage(error) });
          void this.followLater(error, failures);
        },
      },
    );
  }

  private async checkHistory(): Promise<void> {
    if (await mayHaveLost(this.state.client, this.state.id, this.state.now.frames.at(-1)!.event))
      await this.reader.reload();
  }

  private async followLater(error: ApiError, failures: number): Promise<void> {
    const notice = error.retryAfter === null ? null : pauseNotice(error.retryAfter);
    this.state.paused = notice;
    if (notice) this.state.set({ trouble: notice });
    await backOff(failures, error, this.state.signal);
    this.state.paused = null;
    if (notice && this.state.now.trouble === notice && !this.state.signal.aborted)
      this.state.set({ trouble: null });
    this.follow(failures + 1);
  }
}
