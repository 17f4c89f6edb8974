import { Inject, Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { STREAM_PAGE, type EventStore, type StoredEvent } from '@rollbook/event-store';
import { decide, type Circumstances, type Cup, type Game, type GameEvent } from '@rollbook/game';
import { text } from '@rollbook/messages';
import { streams, type Seating } from '@rollbook/read-models';
import type { Frame } from '@rollbook/record';
import {
  Clock,
  DomainError,
  EVENT_STORE,
  isId,
  Metrics,
  Repository,
  Restores,
  type Change,
  type ToAppend,
  type Receipt,
} from '../platform/index.js';
import { soundFrames } from './damage.js';
import { FinishThrow } from './dice/finish-throw.js';
import { gameStream, isTonights, type FoundGame, type StoredGame } from './game-stream.js';
import { Keyring } from './keyring.js';
import { seal, type Unhashed } from './seal.js';
import { recordedOf } from './stored-record.js';

const notFound = (): DomainError => new DomainError('NOT_FOUND', text('There is no game with this id.'));

class SeedMayBeKnown extends DomainError {}

class Throwing extends Error {
  constructor(readonly stored: StoredGame) {
    super();
  }
}

/** Where a new game comes from. */
interface Origin extends Pick<Unhashed, 'fixture' | 'rematchOf' | 'called'> {
  /** The sheet whose scorers it keeps, if that is tonight's. */
  readonly carriesOn?: StoredGame;
}

/** Games in the repository. It adds what is particular to their events: the hash chain, and the signature. */
@Injectable()
export class Games {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly repository: Repository,
    private readonly keyring: Keyring,
    private readonly restores: Restores,
    private readonly commands: CommandBus,
    private readonly metrics: Metrics,
    private readonly clock: Clock,
  ) {}

  async find(id: string): Promise<FoundGame | null> {
    if (!isId(id)) return null;
    const { state: stored, fault } = await this.repository.load(gameStream(id));
    return stored || fault ? { id, stored, fault } : null;
  }

  /** A game that can be played on. */
  async get(id: string): Promise<StoredGame> {
    const found = await this.find(id);
    if (!found?.stored || found.fault) throw found?.fault ?? notFound();
    return found.stored;
  }

  /** For what is fixed when a game is made. Unlike `get`, it may not read the store. */
  async known(id: string): Promise<StoredGame> {
    return this.repository.lastKnown(gameStream(id)) ?? this.get(id);
  }

  forget(id: string): void {
    this.repository.forget([streams.game(id)]);
  }

  read(id: string, afterVersion = 0, limit?: number): Promise<StoredEvent[]> {
    return this.store.read(streams.game(id), afterVersion, limit);
  }

  /** The steps after `game`, through a version or up to any damage. A page at a time, so that nobody waits. */
  async *frames(id: string, game: Game | null = null, through = Infinity): AsyncGenerator<Frame[]> {
    for (let after = game?.version ?? 0; after < through; after += STREAM_PAGE) {
      const events = await this.read(id, after, Math.min(STREAM_PAGE, through - after));
      const frames = soundFrames(events.map(recordedOf), game);
      yield frames;
      if (frames.length < STREAM_PAGE) return;
      ({ game } = frames.at(-1)!);
    }
  }

  async create(
    id: string,
    decide: (at: string) => readonly GameEvent[],
    seating: Seating,
    receipt?: Receipt,
    { carriesOn, ...origin }: Origin = {},
  ): Promise<StoredGame> {
    const firstSheet =
      carriesOn && isTonights(carriesOn, this.clock.now()) ? carriesOn.firstSheet : undefined;
    const first = (stored: StoredGame | null): ToAppend => {
      if (stored) throw new DomainError('CONFLICT', 'This commandId has already created a different game.');
      return {
        events: seal(this.keyring.signer, id, null, decide(this.clock.now()), {
          seating,
          ...origin,
          firstSheet,
        }),
      };
    };
    return (await this.commit(id, first, receipt)).state;
  }

  /** Nothing comes between a request and its throw, so a change waits for that. */
  async change<Decided extends ToAppend<GameEvent> & Unhashed>(
    id: string,
    decide: (stored: StoredGame, circumstances: Circumstances) => Decided,
    receipt?: Receipt,
  ): Promise<Change<StoredGame, Omit<Decided, 'events'>>> {
    const unlessThrowing = (stored: StoredGame, circumstances: Circumstances): Decided => {
      if (stored.game.chains.request && !this.keyring.lacks(stored.game.seed)) throw new Throwing(stored);
      return decide(stored, circumstances);
    };
    for (;;) {
      try {
        return await this.changeAtOnce(id, unlessThrowing, receipt);
      } catch (error) {
        if (!(error instanceof Throwing)) throw error;
        await this.commands.execute(new FinishThrow(error.stored));
      }
    }
  }

  async changeAtOnce<Decided extends ToAppend<GameEvent> & Unhashed>(
    id: string,
    decide: (stored: StoredGame, circumstances: Circumstances) => Decided,
    receipt?: Receipt,
  ): Promise<Change<StoredGame, Omit<Decided, 'events'>>> {
    if (!isId(id)) throw notFound();
    const next = (stored: StoredGame | null): Omit<Decided, 'events'> & ToAppend => {
      if (!stored) throw notFound();
      // Nodes' clocks differ, and a record's times must not run backwards.
      const now = this.clock.now();
      const at = now > stored.at ? now : stored.at;
      const decided = decide(stored, { at, cup: this.cupFor(stored) });
      return { ...decided, events: seal(this.keyring.signer, id, stored, decided.events, decided) };
    };
    try {
      return await this.commit(id, next, receipt);
    } catch (error) {
      if (!(error instanceof SeedMayBeKnown)) throw error;
      await this.replaceSeed(id);
      return this.commit(id, next, receipt);
    }
  }

  /** Does nothing if the game is over, or its seed is from after the latest restore. */
  async replaceSeed(id: string): Promise<void> {
    await this.changeAtOnce(id, ({ game }, circumstances) => {
      const restoredAt = this.restores.latest ?? '';
      const command = { type: 'replaceSeed', ...this.keyring.commit(id, restoredAt), restoredAt } as const;
      const decision = decide(game, command, circumstances);
      return decision.kind === 'accepted' ? decision : { events: [] };
    });
  }

  /** What was lost in a restore may have shown the seed, or its throws, so an older one throws no more. */
  private cupFor({ id, game: { seed } }: StoredGame): Cup {
    const cup = this.keyring.cupFor(id, seed);
    if ((seed.restoredAt ?? '') >= (this.restores.latest ?? '') || this.keyring.lacks(seed)) return cup;
    return {
      ...cup,
      throw() {
        throw new SeedMayBeKnown('UNAVAILABLE', text("This game's seed is being replaced. Try again."));
      },
    };
  }

  private async commit<Decided extends ToAppend>(
    id: string,
    decide: (stored: StoredGame | null) => Decided,
    receipt?: Receipt,
  ): Promise<Change<StoredGame, Decided>> {
    const change = await this.repository.change(gameStream(id), decide, receipt);
    if (change.appendSeconds !== undefined) this.metrics.appendSeconds.observe(change.appendSeconds);
    return change as Change<StoredGame, Decided>;
  }
}
