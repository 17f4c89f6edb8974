import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { LogEvent, Position } from '@rollbook/event-store';
import { reactionCheckpoint, ReadModels, saveReactionCheckpoint } from '@rollbook/read-models';
import type { Logger } from 'pino';
import { DomainError } from '../errors.js';
import { LOGGER } from '../tokens.js';
import { LogFeed } from './log-feed.js';
import { Repository } from './repository.js';

/** A process manager: it follows the log and sends commands. */
export interface Reaction {
  readonly name: string;
  /** Raise it to go through the log again from the start. */
  readonly version: number;
  /** From an event to the reaction to it. */
  readonly delayMs: number;
  /** Each stream has at most one cause waiting. REACT puts this event in its place, and CANCEL drops it. */
  hear(event: LogEvent): 'REACT' | 'CANCEL' | 'IGNORE';
  /** Tried until it succeeds. `commandId` is the same on every node, and after a restart. */
  react(cause: LogEvent, commandId: string): Promise<void>;
}

interface Waiting {
  readonly cause: LogEvent;
  /** The position just before the cause. */
  readonly after: Position | null;
  timer?: NodeJS.Timeout;
}

/** The node that appended an event reacts first. The others wait this much longer, in case it has died. */
const STANDBY_MS = 1000;
const RETRY_MS = 3000;
/** A command that was refused, as in a damaged game, waits twice as long each time, up to this. */
const MAX_RETRY_MS = 600_000;
const CHECKPOINT_MS = 2000;

/** Runs reactions, on every node. A checkpoint never passes an event whose reaction has yet to succeed. */
@Injectable()
export class Reactions implements OnModuleDestroy {
  private readonly stops: (() => void)[] = [];
  private stopped = false;

  constructor(
    private readonly feed: LogFeed,
    private readonly repository: Repository,
    private readonly readModels: ReadModels,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async run(reaction: Reaction): Promise<void> {
    // By stream, and in the order of the log.
    const waiting = new Map<string, Waiting>();
    let position = await this.readModels.query((db) => reactionCheckpoint(db, reaction));
    let saved = position;

    const schedule = (entry: Waiting, ms: number): void => {
      const { cause } = entry;
      const isCurrent = (): boolean => waiting.get(cause.stream) === entry && !this.stopped;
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

    this.feed.follow(position, (event) => {
      const verdict = reaction.hear(event);
      if (verdict !== 'IGNORE') {
        clearTimeout(waiting.get(event.stream)?.timer);
        waiting.delete(event.stream);
      }
      if (verdict === 'REACT') {
        const entry = { cause: event, after: position };
        waiting.set(event.stream, entry);
        schedule(entry, reaction.delayMs + (this.repository.appendedHere(event) ? 0 : STANDBY_MS));
      }
      position = event.position;
    });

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

    this.stops.push(() => {
      clearInterval(saver);
      for (const { timer } of waiting.values()) clearTimeout(timer);
    });
  }

  onModuleDestroy(): void {
    this.stopped = true;
    for (const stop of this.stops) stop();
  }
}
