import { seatsOf, timeSpan, type Game, type Move } from '@rollbook/game';
import { flawIn, replay, tooNew, type Frame, type GameRecord, type RecordedEvent } from '@rollbook/record';
import { ApiError } from '../api-error.js';
import { retryDelayMs, type Client } from '../client.js';
import { fetchRecord, followGame, JOIN_GAME, LEAVE_GAME, START_GAME } from '../games.js';
import { ME } from '../players.js';
import { GameMemory, type KeyValueStore, type Pending } from './game-memory.js';
import { sendMove, type MoveAnswer, type MoveFailure } from './moves.js';
import { suspicionOf } from './witness.js';

/** A live game at one moment. Each change makes a new one. */
export interface Snapshot {
  /** The frame of version N is at N - 1. Never empty. */
  readonly frames: readonly Frame[];
  readonly game: Game;
  readonly names: readonly (string | null)[];
  readonly playerId: string | null;
  readonly mySeats: readonly number[];
  readonly connected: boolean;
  /** A request is on its way. It is sent again until the server answers, or asks for a long pause. */
  readonly busy: boolean;
  /** Why the game cannot go on for now. */
  readonly trouble: string | null;
  /** The server has contradicted what this device saw or sent. It stays raised. */
  readonly alarm: string | null;
}

const MOVED_ON: MoveFailure = { rule: null, message: 'The game had moved on, so that move was not made.' };
const BUSY: MoveFailure = { rule: null, message: 'Your last move is still on its way.' };

/** A player is kept waiting on a rate limit for no longer than this, in all. Then they are told when to try again. */
const PATIENCE_SECONDS = 60;

const pauseNotice = (seconds: number): string =>
  `The server asks for a pause. Trying again in ${timeSpan(seconds)}…`;

const isConflict = (error: unknown): boolean => error instanceof ApiError && error.code === 'CONFLICT';

async function playerIdOf(client: Client): Promise<string | null> {
  try {
    return (await client.request(ME, {})).me?.id ?? null;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'UNAUTHENTICATED') return null;
    throw error;
  }
}

/**
 * One game as a player or a spectator has it, for the browser and the terminal alike. No move is lost or made twice,
 * whatever becomes of the connection, the server or the client.
 */
export class LiveGame {
  private now = {
    frames: [],
    names: [],
    mySeats: [],
    busy: false,
    trouble: null,
    alarm: null,
  } as unknown as Snapshot;
  private readonly listeners = new Set<() => void>();
  private unfollow?: () => void;
  /** Why the game's events are not being followed, while the server's pause lasts. */
  private paused: string | null = null;
  private readonly sleepers = new Set<() => void>();
  private closed = false;

  private constructor(
    private readonly client: Client,
    private readonly memory: GameMemory,
    readonly id: string,
  ) {}

  /** Null for an unknown id. A move that was left unanswered on this device is sent again. */
  static async open(client: Client, storage: KeyValueStore, id: string): Promise<LiveGame | null> {
    const live = new LiveGame(client, new GameMemory(storage, id), id);
    if (!(await live.refresh())) return null;
    live.follow();
    const { pending } = live.memory.read();
    if (pending && live.now.mySeats.length > 0) void live.carryOut(pending);
    return live;
  }

  readonly snapshot = (): Snapshot => this.now;

  /** Calls back after each change, until the returned function is called. */
  readonly listen = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  close(): void {
    this.closed = true;
    this.unfollow?.();
    for (const wake of this.sleepers) wake();
  }

  /** Makes moves one after another, such as a keep and a roll, adding entropy. Null if all were made. */
  play(...moves: Move[]): Promise<MoveFailure | null> {
    if (this.now.busy) return Promise.resolve(BUSY);
    const { version, rolls, setup } = this.now.game;
    const withEntropy = (move: Move): Move =>
      move.type === 'roll' && setup.commitment !== null
        ? { ...move, entropy: this.memory.entropyFor(rolls + 1) }
        : move;
    const pending = { version, moves: moves.map(withEntropy) };
    this.memory.write({ pending });
    return this.carryOut(pending);
  }

  join(): Promise<MoveFailure | null> {
    return this.inLobby(
      () => this.client.request(JOIN_GAME, { gameId: this.id }),
      ({ mySeats }) => mySeats.length > 0,
    );
  }

  leave(): Promise<MoveFailure | null> {
    const left = ({ game, mySeats }: Snapshot): boolean => game.phase === 'FINISHED' || mySeats.length === 0;
    return this.inLobby(() => this.client.request(LEAVE_GAME, { gameId: this.id }), left);
  }

  start(): Promise<MoveFailure | null> {
    // The start is not a numbered throw, and its entropy must not be used again for the first.
    const entropy = this.now.game.setup.commitment === null ? null : this.memory.entropyFor(0);
    const start = async (): Promise<void> => {
      await this.client.request(START_GAME, { gameId: this.id, entropy });
      await this.refresh();
      const started = this.now.frames.map(({ event }) => event).find((event) => event.type === 'GameStarted');
      if (entropy !== null && started?.data.entropy !== entropy)
        this.set({ alarm: 'The roll-off ignores the randomness that this device sent.' });
    };
    return this.inLobby(start, ({ game }) => game.starter !== null);
  }

  private set(change: Partial<Snapshot>): void {
    const { frames, playerId, alarm } = { ...this.now, ...change };
    const game = frames.at(-1)?.game;
    const folded = game && { game, mySeats: seatsOf(game, playerId) };
    this.now = { ...this.now, ...change, ...folded, alarm: this.now.alarm ?? alarm };
    for (const listener of this.listeners) listener();
  }

  /** Takes the events that are new, wherever they come from. Those past a gap are left for the subscription. */
  private hear(events: readonly RecordedEvent[], names = this.now.names): void {
    const renamed = JSON.stringify(names) !== JSON.stringify(this.now.names);
    const frames = renamed
      ? replay(
          this.now.frames.map(({ event }) => event),
          names,
        )
      : [...this.now.frames];
    const memory = this.memory.read();
    let { alarm, trouble } = this.now;
    for (const event of events) {
      const known = frames[event.version - 1]?.event;
      if (known && known.hash !== event.hash) alarm ??= `The server has changed event ${event.version}.`;
      if (event.version !== frames.length + 1) continue;
      const last = frames.at(-1);
      if (flawIn(event, last?.game.setup ?? null)) {
        trouble = `Event ${event.version} cannot be read. It is damaged, or newer than this Rollbook.`;
        break;
      }
      const mySeats = last ? seatsOf(last.game, this.now.playerId) : [];
      alarm ??= suspicionOf(event, last?.event.hash ?? this.id, mySeats, memory);
      frames.push(...replay([event], names, last?.game));
    }
    const latest = frames.at(-1);
    if (!latest) throw new Error(trouble ?? 'This game has no events.');
    // Only what was seen in play counts, and a suspect history must not replace it.
    const witnessed = latest.game.phase !== 'FINISHED' || memory.seen !== undefined;
    if (witnessed && alarm === null) this.memory.see(latest.event, latest.game.setup.commitment);
    this.set({ frames, names, alarm, trouble });
  }

  private async refresh(): Promise<GameRecord | null> {
    // Read first: whatever was seen by now, in any tab, must be in a record that is fetched afterwards.
    const seen = this.memory.read().seen?.at(-1)?.version ?? 0;
    const [record, playerId] = await Promise.all([
      fetchRecord(this.client.spectator, this.id),
      playerIdOf(this.client),
    ]);
    if (!record) return null;
    const upgrade = tooNew(record);
    if (upgrade !== null) throw new Error(upgrade);
    const { length } = record.events;
    const alarm = length < seen ? `This device saw ${seen} events, but the server now has ${length}.` : null;
    this.set({ playerId, alarm, connected: true });
    this.hear(record.events, record.names);
    return record;
  }

  private follow(failures = 0): void {
    if (this.closed || this.now.game.phase === 'FINISHED') return;
    this.unfollow = followGame(this.client.spectator, this.id, this.now.frames.length, {
      next: ({ event, names }) => this.hear([event], names),
      connected: (connected) => this.set({ connected: connected || this.now.game.phase === 'FINISHED' }),
      error: (error) => {
        if (!error.passing) return this.set({ trouble: error.message });
        void this.followLater(error, failures);
      },
    });
  }

  private async followLater(error: ApiError, failures: number): Promise<void> {
    const notice = error.retryAfter === null ? null : pauseNotice(error.retryAfter);
    this.paused = notice;
    if (notice) this.set({ trouble: notice });
    await this.waitAfter(error, failures);
    this.paused = null;
    if (notice && this.now.trouble === notice && !this.closed) this.set({ trouble: null });
    this.follow(failures + 1);
  }

  /** Closing the game ends the wait, so that a long one does not keep the process alive. */
  private waitAfter(error: ApiError, failures: number): Promise<void> {
    if (this.closed) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, retryDelayMs(failures, error));
      this.sleepers.add(wake);
    });
  }

  /** Sends a request that is safe to repeat until it gets an answer, or a rate limit outlasts our patience. */
  private async insist<Answer>(send: () => Promise<Answer>): Promise<Answer> {
    for (let failures = 0, waited = 0; ; failures += 1) {
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof ApiError && error.passing) || this.closed) throw error;
        const { message, retryAfter } = error;
        waited += retryAfter ?? 0;
        if (waited > PATIENCE_SECONDS) throw error;
        this.set({ trouble: retryAfter === null ? `${message} Trying again…` : pauseNotice(retryAfter) });
        await this.waitAfter(error, failures);
        if (this.closed) throw error;
      }
    }
  }

  private async busyWith(work: () => Promise<MoveFailure | null>): Promise<MoveFailure | null> {
    this.set({ busy: true });
    try {
      return await work();
    } catch (error) {
      return { rule: null, message: (error as Error).message };
    } finally {
      this.set({ busy: false, trouble: this.paused });
    }
  }

  /** Time given back after an outage raises the version but leaves the position, so the move still stands. */
  private async send(version: number, move: Move): Promise<MoveAnswer> {
    try {
      return await this.insist(() => sendMove(this.client, this.id, version, move));
    } catch (error) {
      if (!isConflict(error)) throw error;
      await this.insist(() => this.refresh());
      if (this.now.frames[version]?.event.type !== 'ClockExtended') throw error;
      return this.send(version + 1, move);
    }
  }

  private carryOut({ version, moves }: Pending): Promise<MoveFailure | null> {
    return this.busyWith(async () => {
      try {
        for (const move of moves) {
          const { events, refusal } = await this.send(version, move);
          if (refusal) return refusal;
          this.hear(events);
          version = events.at(-1)!.version;
        }
        return null;
      } catch (error) {
        if (isConflict(error)) return MOVED_ON;
        throw error;
      } finally {
        // Closed in mid-move, it is left for the next opening.
        if (!this.closed) this.memory.write({ pending: undefined });
      }
    });
  }

  /** A repeat after a lost answer is refused, so `done` has the last word. */
  private inLobby(
    send: () => Promise<unknown>,
    done: (now: Snapshot) => boolean,
  ): Promise<MoveFailure | null> {
    if (this.now.busy) return Promise.resolve(BUSY);
    return this.busyWith(async () => {
      const failure = await this.insist(send).then(
        () => null,
        (error: Error) => error,
      );
      await this.insist(() => this.refresh());
      return failure && !done(this.now) ? { rule: null, message: failure.message } : null;
    });
  }
}
