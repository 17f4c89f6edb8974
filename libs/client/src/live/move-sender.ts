import { isQuiet, objectTo, type Game, type Move } from '@rollbook/game';
import { msg } from '@rollbook/messages';
import { JOIN_GAME, LEAVE_GAME, START_GAME } from '../games.js';
import { playerMessage } from '../player-message.js';
import type { Pending } from './game-memory.js';
import type { GameReader } from './game-reader.js';
import type { GameState } from './game-state.js';
import {
  BUSY,
  isConflict,
  isRepeatable,
  MOVED_ON,
  sendMove,
  type MoveAnswer,
  type MoveFailure,
  type SeatMove,
} from './moves.js';
import { seatFor, withSeat } from './seat-for.js';
import { myClockRuns, takesPart, type Snapshot } from './snapshot.js';

/** Under a clock, a move that has had no answer for this long is sent again. Each try waits a second longer. */
const HURRIED_MS = 2500;

/** Between people, a link takes its place. */
const takesEntropy = ({ setup, terms }: Game): boolean => setup.commitment !== null && !terms.sharedDice;

/** Sends a player's actions one at a time, with this device's entropy, so that none is lost or made twice. */
export class MoveSender {
  constructor(
    private readonly state: GameState,
    private readonly reader: GameReader,
    /** Resolves once the next throw will wait for this device. */
    private readonly getReady: () => Promise<void>,
  ) {}

  /** Sends again a move that was left unanswered on this device. */
  resume(): void {
    const { pending } = this.state.memory.read();
    if (pending?.moves.every(isRepeatable) && takesPart(this.state.now)) void this.carryOut(pending);
  }

  play(...moves: SeatMove[]): Promise<MoveFailure | null> {
    if (this.state.now.busy) return Promise.resolve(BUSY);
    const { game } = this.state.now;
    const { version, rolls } = game;
    const withEntropy = (move: Move): Move =>
      move.type === 'roll' && takesEntropy(game)
        ? { ...move, entropy: this.state.memory.entropyFor(rolls + 1, game.seed) }
        : move;
    const pending = {
      version,
      moves: moves.map((move) => withSeat(game, this.state.now, withEntropy(move))),
    };
    if (moves.every(isRepeatable)) this.state.memory.write({ pending });
    return this.carryOut(pending);
  }

  join(): Promise<MoveFailure | null> {
    return this.inLobby(
      () => this.state.client.request(JOIN_GAME, { gameId: this.state.id }),
      ({ mySeats }) => mySeats.length > 0,
    );
  }

  leave(): Promise<MoveFailure | null> {
    const left = ({ game, mySeats }: Snapshot): boolean => game.phase === 'FINISHED' || mySeats.length === 0;
    return this.inLobby(() => this.state.client.request(LEAVE_GAME, { gameId: this.state.id }), left);
  }

  start(): Promise<MoveFailure | null> {
    // The start is not a numbered throw, and its entropy must not be used again for the first.
    const { game } = this.state.now;
    const entropy = takesEntropy(game) ? this.state.memory.entropyFor(0, game.seed) : null;
    const start = async (): Promise<void> => {
      await this.getReady();
      await this.state.client.request(START_GAME, { gameId: this.state.id, entropy });
      await this.reader.refresh();
      const started = this.state.now.frames
        .map(({ event }) => event)
        .find((event) => event.type === 'GameStarted');
      if (entropy !== null && started?.data.entropy !== entropy)
        this.state.set({ alarm: msg('The roll-off ignores the randomness that this device sent.') });
    };
    return this.inLobby(start, ({ game }) => game.starter !== null);
  }

  private async busyWith(work: () => Promise<MoveFailure | null>): Promise<MoveFailure | null> {
    this.state.set({ busy: true });
    try {
      return await work();
    } catch (error) {
      return { rule: null, message: playerMessage(error) };
    } finally {
      this.state.set({ busy: false, trouble: this.state.paused });
    }
  }

  /** Time given back after an outage raises the version but leaves the position, so the move still stands. */
  private async send(version: number, move: Move): Promise<MoveAnswer> {
    // The link itself waits for the request. Sent with the roll, it would let the server arrange the rest around it.
    if (move.type === 'roll') await this.getReady();
    const once = (failures: number): Promise<MoveAnswer> => {
      const timeoutMs = myClockRuns(this.state.now) ? HURRIED_MS + 1000 * Math.min(failures, 12) : undefined;
      return sendMove(this.state.client, this.state.id, version, move, timeoutMs);
    };
    try {
      return await (isRepeatable(move) ? this.state.retry(once) : once(Infinity));
    } catch (error) {
      if (!isConflict(error)) throw error;
      await (isRepeatable(move) ? this.state.retry(() => this.reader.refresh()) : this.reader.refresh());
      const next = this.state.now.frames[version]?.event.type;
      if (next === undefined || (next !== 'ClockExtended' && !isQuiet(next))) throw error;
      return this.send(version + 1, move);
    }
  }

  /** The engine here is the server's, so it can say the same in the player's language. */
  private ownObjection(version: number, move: SeatMove, rule: string | null): MoveFailure | undefined {
    const game = this.state.now.frames[version - 1]?.game;
    const seat = game && seatFor(game, this.state.now, move);
    if (!game || seat === undefined) return undefined;
    return objectTo(game, { ...move, seat }).find((objection) => objection.rule === rule);
  }

  private carryOut({ version, moves }: Pending): Promise<MoveFailure | null> {
    const { rewinds } = this.state.now;
    return this.busyWith(async () => {
      try {
        for (const move of moves) {
          const { events, refusal } = await this.send(version, move);
          if (refusal) return this.ownObjection(version, move, refusal.rule) ?? refusal;
          // The answer leaves out a request, and others' chains, which the connection may have yet to bring.
          if (events[0]!.version > this.state.now.frames.length + 1) await this.reader.reload();
          await this.reader.hearLive(events);
          version = events.at(-1)!.version;
        }
        return null;
      } catch (error) {
        if (isConflict(error)) return this.state.now.rewinds === rewinds ? MOVED_ON : null;
        throw error;
      } finally {
        // Closed in mid-move, it is left for the next opening.
        if (!this.state.signal.aborted) this.state.memory.write({ pending: undefined });
      }
    });
  }

  /** If the first answer is lost, the repeat is refused. So `done` judges by the game whether it worked. */
  private inLobby(
    send: () => Promise<unknown>,
    done: (now: Snapshot) => boolean,
  ): Promise<MoveFailure | null> {
    if (this.state.now.busy) return Promise.resolve(BUSY);
    return this.busyWith(async () => {
      const failure = await this.state.retry(send).then(
        () => null,
        (error: Error) => error,
      );
      await this.state.retry(() => this.reader.refresh());
      return failure && !done(this.state.now) ? { rule: null, message: playerMessage(failure) } : null;
    });
  }
}
