import { QueryBus } from '@nestjs/cqrs';
import { Args, Context, Parent, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { fold } from '@rollbook/game';
import { writeRecord } from '@rollbook/record';
import {
  Games,
  GameView,
  positionView,
  undamaged,
  type PositionView,
  type StoredRecord,
} from '../games/index.js';
import {
  abortable,
  Caller,
  checkRange,
  DomainError,
  LIMITS,
  LogRecovery,
  TypeDefs,
  type Maybe,
} from '../platform/index.js';
import { Backlogs } from './backlogs.js';
import { frameViews, type FrameView } from './frame-view.js';
import { LiveFrames } from './live-frames.js';
import { ReadRecord } from './read-record.js';
import { REPLAY_SCHEMA } from './replay.schema.js';

@Resolver('Game')
@TypeDefs(REPLAY_SCHEMA)
export class ReplayResolver {
  /** One read serves every field that is asked of one game in one request. */
  private readonly records = new WeakMap<GameView, Promise<StoredRecord>>();

  constructor(
    private readonly queries: QueryBus,
    private readonly games: Games,
    private readonly live: LiveFrames,
    private readonly backlogs: Backlogs,
    private readonly recovery: LogRecovery,
  ) {}

  @ResolveField()
  async positionAt(
    @Context('caller') caller: Caller,
    @Parent() view: GameView,
    @Args('version') version: number,
  ): Promise<PositionView | null> {
    if (version < 1 || version > view.stored.game.version) return null;
    const sound = undamaged((await this.read(caller, view)).events.slice(0, version));
    return sound.length < version ? null : positionView(fold(sound), view.names);
  }

  @ResolveField()
  async replay(
    @Context('caller') caller: Caller,
    @Parent() view: GameView,
    @Args('afterVersion') afterVersion: Maybe<number>,
    @Args('first') first: Maybe<number>,
  ): Promise<FrameView[]> {
    const from = checkRange('afterVersion', afterVersion ?? 0, 0);
    const to = from + checkRange('first', first ?? 500, 0, LIMITS.frames);
    const { events } = await this.read(caller, view);
    return frameViews(undamaged(events.slice(0, to)), view.names).slice(from);
  }

  @ResolveField()
  async record(@Context('caller') caller: Caller, @Parent() view: GameView): Promise<string> {
    const { stored } = view.found;
    return writeRecord({
      ...(await this.read(caller, view)),
      names: stored ? await view.names.all(stored.game) : [],
    });
  }

  @Subscription('frames', { resolve: (frame: FrameView) => frame })
  async frames(
    @Context('caller') caller: Caller,
    @Args('gameId') gameId: string,
    @Args('afterVersion') afterVersion: Maybe<number>,
  ): Promise<AsyncIterator<FrameView>> {
    caller.about(gameId);
    const after = checkRange('afterVersion', afterVersion ?? 0, 0);
    const stored = await this.games.get(gameId);
    const { version } = stored.game;
    if (after > version && (await this.recovery.wentBackAt()) !== null)
      throw new DomainError(
        'CONFLICT',
        `The log went back, and this game is at version ${version}. Read it again.`,
        { version },
      );
    const release = await this.backlogs.hold(caller, version > after ? version : 0);
    return abortable((signal) => {
      signal.addEventListener('abort', release);
      return this.live.follow(stored, after, signal, release);
    });
  }

  /** Stops at the view's version, so that it agrees with the other fields of the answer. Damage is given whole. */
  private read(caller: Caller, view: GameView): Promise<StoredRecord> {
    const { stored, fault } = view.found;
    const version = fault || stored?.game.phase === 'FINISHED' ? Infinity : view.length;
    return caller.readEvents(view.length, 'showing', () => {
      const record = this.records.get(view) ?? this.queries.execute(new ReadRecord(view.id, version));
      this.records.set(view, record);
      return record;
    });
  }
}
