import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { EventStore, LogEvent, Position } from '@rollbook/event-store';
import { reactionCheckpoint, ReadModels, saveReactionCheckpoint } from '@rollbook/read-models';
import type { Logger } from 'pino';
import { DomainError } from '../errors.js';
import { EVENT_STORE, LOGGER } from '../tokens.js';
import { Duty } from './duty.js';
import { LogFeed } from './log-feed.js';
import { LogRecovery } from './log-recovery.js';

/** A process manager: it follows the log and sends commands. */
export interface Reaction {
  readonly name: string;
  /** Raise it to go through the log again from the start. */
  readonly version: number;
  /** With no checkpoint it begins at the end of the log, and not at the start. */
  readonly skipsHistory?: boolean;
  /** How long to wait after an event before reacting to it. */
  readonly delayMs: number;
  /** Each stream has at most one pending reaction. REACT replaces it with one for this event, and CANCEL drops it. */
  hear(event: LogEvent): 'REACT' | 'CANCEL' | 'IGNORE';
  /** Tried until it succeeds. `commandId` is the same on every node, and after a restart. */
  react(cause: LogEvent, commandId: string): Promise<void>;
}

interface PendingReaction {
  readonly cause: LogEvent;
  /** The position just before the cause. */
  readonly after: Position | null;
  timer?: NodeJS.Timeout;
}

const RETRY_MS = 3000;
/** A command that was refused, as in a damaged game, waits twice as long each time, up to this. */
const MAX_RETRY_MS = 600_000;
const CHECKPOINT_MS = 2000;

/** Marks a provider that is a `Reaction`, which then runs from the start. */
export const Reacts = DiscoveryService.createDecorator<void>();

/** Runs reactions, on the node that is on duty. A checkpoint never passes an event whose reaction has yet to succeed. */
@Injectable()
export class Reactions implements OnModuleDestroy {
  private readonly stops = new Map<Reaction, () => void>();
  private stopped = false;

  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly feed: LogFeed,
    private readonly duty: Duty,
    private readonly readModels: ReadModels,
    private readonly discovery: DiscoveryService,
    recovery: LogRecovery,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    const restartAll = (): void => this.stops.forEach((_, reaction) => void this.restart(reaction));
    recovery.on('reset', restartAll);
    duty.on('changed', restartAll);
  }

  /** Call it once the application is up, since a reaction sends commands at once and Nest registers their handlers last. */
  async start(): Promise<void> {
    for (const { instance } of this.discovery.getProviders({ metadataKey: Reacts.KEY })) {
      this.stops.set(instance as Reaction, () => {});
      await this.run(instance as Reaction);
    }
  }

  /** Starts a reaction from its checkpoint, or starts it afresh. `lost` is a position that the log no longer has. */
  private async run(reaction: Reaction, lost?: Position | null): Promise<void> {
    if (!this.duty.held) return;
    let position = await this.readModels.query((db) => reactionCheckpoint(db, reaction));
    if (position === undefined || position === lost) {
      const start = (position = reaction.skipsHistory ? await this.store.endOfLog() : null);
      // Save it now. Otherwise a crash before the first checkpoint would skip the events in between.
      if (reaction.skipsHistory)
        await this.readModels.query((db) => saveReactionCheckpoint(db, reaction, start));
    }
    this.stops.get(reaction)?.();
    if (!this.stopped && this.duty.held) this.stops.set(reaction, this.follow(reaction, position));
  }

  onModuleDestroy(): void {
    this.stopped = true;
    for (const stop of this.stops.values()) stop();
  }

  /** Starts again from the stored checkpoint: another node has moved it, or it was rolled back with the log. */
  private async restart(reaction: Reaction): Promise<void> {
    this.stops.get(reaction)!();
    await this.run(reaction).catch((err: unknown) => {
      this.logger.debug({ err }, 'Could not start a reaction afresh');
      if (!this.stopped) setTimeout(() => void this.restart(reaction), RETRY_MS).unref();
    });
  }

  /** Until the returned function is called. */
  private follow(reaction: Reaction, position: Position | null): () => void {
    // By stream, and in the order of the log.
    const waiting = new Map<string, PendingReaction>();
    let saved = position;

    const schedule = (entry: PendingReaction, ms: number): void => {
      const { cause } = entry;
      const isCurrent = (): boolean => waiting.get(cause.stream) === entry;
      const retry = (err: unknown): void => {
        if (!isCurrent()) return;
        const code = err instanceof DomainError ? err.code : null;
        if (code !== 'CONFLICT')
          this.logger.warn({ err, reaction: reaction.name, stream: cause.stream }, 'A reaction failed');
        const refused = code !== null && code !== 'CONFLICT';
        schedule(entry, refused ? Math.min(Math.max(2 * ms, RETRY_MS), MAX_RETRY_MS) : RETRY_MS);
      };
      const react = (): void =>
        void reaction
          .react(cause, `${reaction.name}:${cause.stream}:${cause.version}`)
          .then(() => isCurrent() && waiting.delete(cause.stream), retry);
      if (isCurrent()) entry.timer = setTimeout(react, ms);
    };

    const hear = (event: LogEvent): void => {
      const verdict = reaction.hear(event);
      if (verdict !== 'IGNORE') {
        clearTimeout(waiting.get(event.stream)?.timer);
        waiting.delete(event.stream);
      }
      if (verdict === 'REACT') {
        const entry = { cause: event, after: position };
        waiting.set(event.stream, entry);
        schedule(entry, reaction.delayMs);
      }
      position = event.position;
    };
    const unfollow = this.feed.follow(position, hear, () => this.run(reaction, position));

    const saver = setInterval(() => {
      const [oldest] = waiting.values();
      const checkpoint = oldest ? oldest.after : position;
      if (checkpoint === null || checkpoint === saved) return;
      this.readModels
        .query((db) => saveReactionCheckpoint(db, reaction, checkpoint))
        .then(
          () => (saved = checkpoint),
          // An older checkpoint only means more to read at the next start.
          (err: unknown) => this.logger.debug({ err }, 'Could not save a checkpoint'),
        );
    }, CHECKPOINT_MS);

    return () => {
      unfollow();
      clearInterval(saver);
      for (const { timer } of waiting.values()) clearTimeout(timer);
      waiting.clear();
    };
  }
}
