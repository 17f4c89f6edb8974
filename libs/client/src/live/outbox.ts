import { decide, isQuiet, type Decision, type Game } from '@rollbook/game';
import { msg, type Message } from '@rollbook/messages';
import { replay, type Frame, type RecordedEvent } from '@rollbook/record';
import { NO_CUP } from '../result.js';
import type { Foreseen, SheetEntries } from '../session.js';
import type { KeyValueStore } from './game-memory.js';
import type { LiveGame } from './live-game.js';
import { MOVED_ON, type SeatMove } from './moves.js';
import { seatFor } from './seat-for.js';
import { takesPart, type Snapshot } from './snapshot.js';
import { unsentIn, unsentKey, type Unsent } from './unsent.js';

const BEHIND = msg(
  'This page has yet to hear of turns that another tab saved. Go on in that tab, or try again.',
);
const AWAITED = msg(
  'A throw or move is still on its way, so this was not entered. Enter it once that has arrived.',
);

/**
 * Takes moves with table dice at once, whatever the network is doing, and sends them in order. The engine is the
 * server's own, so each move's events are known beforehand. What is waiting outlasts the page, and
 * all tabs share it.
 */
export class Outbox implements SheetEntries {
  private queue!: Unsent;
  /** The text that `queue` was read from or written as. */
  private stored?: string | null;
  /** False once another tab has written, until this one takes an entry. A tab in the background may read late. */
  private writes = true;
  private catchingUp = false;
  private view!: Foreseen;
  private sending = false;
  private wasBusy = false;
  /** The version for which a move that was made elsewhere, such as a throw at the table, is on its way. */
  private awaited: number | null = null;
  private doubled = false;
  private stalled: Message | null = null;
  private readonly listeners = new Set<() => void>();
  private readonly key: string;

  constructor(
    private readonly live: LiveGame,
    private readonly storage: KeyValueStore,
  ) {
    this.key = unsentKey(live.id);
    live.listen(this.update);
    this.update();
  }

  readonly snapshot = (): Foreseen => this.view;

  readonly listen = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  enter(move: SeatMove): Message | null {
    this.update();
    if (this.isBehind) return BEHIND;
    if (this.awaited === this.view.game.version) return AWAITED;
    const decision = this.decide(this.view.game, move);
    if (decision.kind !== 'accepted')
      return decision.kind === 'refused' ? decision.objections[0]!.message : decision.message;
    const { moves } = this.queue;
    const { version, hash } = this.live.snapshot().frames.at(-1)!.event;
    this.change({
      moves: [...moves, move],
      ...(moves.length === 0 && { version, basis: { version, hash } }),
    });
    return null;
  }

  takeBack(): void {
    this.update();
    if (this.queue.moves.length > 1) this.change({ moves: this.queue.moves.slice(0, -1) });
  }

  retry(): void {
    this.stalled = null;
    this.update();
  }

  dismiss(): void {
    this.update();
    this.change({ dropped: [] });
  }

  private read(): void {
    const text = this.storage.getItem(this.key);
    if (text === this.stored) return;
    this.writes = this.stored === undefined;
    this.stored = text;
    this.queue = unsentIn(this.storage, this.live.id);
  }

  /** A change by the person at this tab. */
  private change(change: Partial<Unsent>): void {
    this.writes = true;
    this.doubled = false;
    this.keep(change);
    this.update();
  }

  private keep(change: Partial<Unsent>): void {
    this.queue = { ...this.queue, ...change };
    if (!this.writes) return;
    const { moves, dropped } = this.queue;
    this.stored = moves.length + dropped.length === 0 ? null : JSON.stringify(this.queue);
    if (this.stored === null) this.storage.removeItem(this.key);
    else this.storage.setItem(this.key, this.stored);
  }

  private decide(game: Game, move: SeatMove): Decision {
    const now = this.live.snapshot();
    // What was entered by someone who has since stopped keeping the score is still read as they meant it.
    const seat = seatFor(game, takesPart(now) ? now : { playerId: now.playerId, host: true }, move) ?? 0;
    return decide(game, { ...move, seat }, { at: new Date().toISOString(), cup: NO_CUP });
  }

  /** The frames of each waiting move, as far as they are legal. */
  private foresee({ frames, names }: Snapshot): Frame[][] {
    const foreseen: Frame[][] = [];
    let game = frames[this.queue.version - 1]?.game;
    for (const move of this.queue.moves) {
      const decision = game && this.decide(game, move);
      if (!game || decision?.kind !== 'accepted') break;
      const { version } = game;
      const events = decision.events.map((event, index): RecordedEvent => ({
        ...event,
        version: version + index + 1,
        hash: '',
      }));
      foreseen.push(replay(events, names, game));
      game = foreseen.at(-1)!.at(-1)!.game;
    }
    return foreseen;
  }

  /** Takes off the moves that the server now has. If it has anything else in their place, none of the rest fits. */
  private settle(now: Snapshot): void {
    for (let heard; this.queue.moves.length > 0 && (heard = now.frames[this.queue.version]?.event);) {
      const { version, moves, dropped } = this.queue;
      const foreseen = this.foresee(now);
      const [own = []] = foreseen;
      const made = sameEvent(own[0]?.event, heard);
      if (heard.type === 'ClockExtended' || isQuiet(heard.type)) {
        this.keep({ version: version + 1 });
        // Once time is called, the game may end before the last of them.
        const late = foreseen.slice(this.foresee(now).length).map(([first]) => first!.sentence);
        if (late.length > 0)
          this.keep({ moves: moves.slice(0, foreseen.length - late.length), dropped: [...dropped, ...late] });
      } else if (!made)
        this.keep({ moves: [], dropped: [...dropped, ...foreseen.map(([first]) => first!.sentence)] });
      else if (now.frames.length >= version + own.length)
        this.keep({
          version: version + own.length,
          moves: moves.slice(1),
          basis: { version: heard.version, hash: heard.hash },
        });
      else return;
    }
  }

  /** The log went back, so the turns that these were to follow are gone. */
  private dropAll(): void {
    const { moves, dropped } = this.queue;
    const texts = moves.map((move) =>
      'points' in move
        ? msg('A turn of {points}.', { points: move.points })
        : msg('A move: {type}.', { type: move.type }),
    );
    this.keep({ moves: [], dropped: [...dropped, ...texts] });
  }

  private get isBehind(): boolean {
    return this.queue.moves.length > 0 && this.queue.version > this.live.snapshot().frames.length;
  }

  /** Either another tab has heard more than this one, or the server has lost events. Reading again tells which. */
  private async catchUp(): Promise<void> {
    const { version } = this.queue;
    this.catchingUp = true;
    const read = await this.live.reload();
    this.read();
    if (read && this.isBehind && this.queue.version === version) this.dropAll();
    this.catchingUp = false;
    if (read) this.update();
  }

  readonly update = (): void => {
    this.read();
    const now = this.live.snapshot();
    if (now.busy !== this.wasBusy)
      this.awaited = now.busy && this.queue.moves.length === 0 ? now.game.version : null;
    this.wasBusy = now.busy;
    const { basis } = this.queue;
    if (this.isBehind) void (this.catchingUp || this.catchUp());
    else if (this.queue.moves.length > 0 && basis && now.frames[basis.version - 1]?.event.hash !== basis.hash)
      this.dropAll();
    this.settle(now);
    // The server has refused them, and will go on doing so. They are shown, to be handed to whoever keeps the score.
    if (this.queue.moves.length > 0 && this.stalled !== null && now.playerId !== null && !takesPart(now)) {
      const texts = this.foresee(now).map(([first]) => first!.sentence);
      this.keep({ moves: [], dropped: [...this.queue.dropped, ...texts] });
    }
    const { version, moves, dropped } = this.queue;
    const frames =
      moves.length > 0 ? [...now.frames.slice(0, version), ...this.foresee(now).flat()] : now.frames;
    if (moves.length === 0) this.stalled = null;
    this.view = {
      ...now,
      frames,
      game: frames.at(-1)!.game,
      unsent: moves.length,
      dropped,
      doubled: this.doubled,
      stalled: this.stalled,
    };
    for (const listener of this.listeners) listener();
    if (moves[0] && version === now.game.version && !now.busy && !this.sending && this.stalled === null)
      void this.send(moves[0]);
  };

  private async send(move: SeatMove): Promise<void> {
    this.sending = true;
    const { version } = this.queue;
    const own = this.view.frames[version]?.event;
    const failure = await this.live.play(move);
    const heard = this.live
      .snapshot()
      .frames.slice(version)
      .find(({ event }) => !isQuiet(event.type));
    const doubled = failure === MOVED_ON && sameEvent(own, heard?.event);
    this.doubled ||= doubled;
    // The moves after one that was doubled still fit.
    this.stalled = doubled ? null : (failure?.message ?? null);
    this.sending = false;
    this.update();
  }
}

/** A store may give an event's fields back in another order. */
function sameEvent(ours?: RecordedEvent, theirs?: RecordedEvent): boolean {
  const textOf = ({ type, data }: RecordedEvent): string =>
    JSON.stringify([type, Object.entries(data).sort()]);
  return ours !== undefined && theirs !== undefined && textOf(ours) === textOf(theirs);
}
