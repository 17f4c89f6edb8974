import { Injectable } from '@nestjs/common';
import { Notifier } from '@rollbook/event-store';
import { decide, isNextLink, type Game, type SeatLink } from '@rollbook/game';
import { streams } from '@rollbook/read-models';
import type { RecordedEvent } from '@rollbook/record';
import { LRUCache } from 'lru-cache';
import { Clock, LogFeed, Repository, type Stream } from '../../platform/index.js';
import type { StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { recordedOf } from '../stored-record.js';

/** How long a throw waits for a device that is connected and silent. */
export const LINK_WAIT_MS = 1000;
const HOLD_MS = 25;

interface Links {
  readonly roll: number;
  readonly links: readonly SeatLink[];
}

/** Beside the game's stream, which gets them all at once with the throw. The state is the latest throw's. */
const linkStream = (gameId: string): Stream<Links> => ({
  name: streams.links(gameId),
  initial: { roll: 0, links: [] },
  evolve(was, { data }) {
    const { roll, ...link } = data as unknown as SeatLink & { roll: number };
    return { roll, links: roll === was.roll ? [...was.links, link] : [link] };
  },
  weigh: () => 4,
});

const NEVER = new AbortController().signal;
/** More than a throw and all that follows from it. */
const EVENTS_OF_A_THROW = 12;
const OF_OTHER_COMMANDS = new Set([
  'ThrowRequested',
  'ChainCommitted',
  'TimeCalled',
  'TimeCallLifted',
  'DiceRolled',
  'DiceSetAside',
  'PointsBanked',
]);

/** Gathers the links for a throw that has been requested, on whichever nodes they arrive, and makes it. */
@Injectable()
export class Throws {
  private readonly held = new LRUCache<string, readonly SeatLink[]>({ max: 10_000 });

  constructor(
    private readonly games: Games,
    private readonly repository: Repository,
    private readonly feed: LogFeed,
    private readonly clock: Clock,
  ) {}

  /** Takes the link of a seat that was asked. The last one makes the throw. */
  async take(requested: StoredGame, link: SeatLink): Promise<void> {
    const { id, game } = requested;
    const roll = game.rolls + 1;
    const isAll = (links: readonly SeatLink[]): boolean =>
      game.chains.request!.asked.every((seat) => links.some((each) => each.seat === seat));
    const key = `${id} ${roll}`;
    const here = [...(this.held.get(key) ?? []), link];
    this.held.set(key, here);
    if (isAll(here)) return this.make(id, game, here);
    // The others usually come to this node within moments, and the throw then stores them all.
    if (await this.movesOn(requested, (waited) => HOLD_MS - waited)) return;
    const { state } = await this.repository.change(linkStream(id), (had) => {
      const known =
        had.roll > roll || (had.roll === roll && had.links.some((each) => each.link === link.link));
      return {
        events: known
          ? []
          : [{ type: 'LinkRevealed', at: this.clock.now(), data: { roll, ...link }, meta: {} }],
      };
    });
    if (isAll(state.links)) await this.make(id, game, state.links);
  }

  /** Resolves to the game once the throw that it waits for, if any, has been made: by its last link, or without. */
  async finish(requested: StoredGame): Promise<StoredGame> {
    const { id, game } = requested;
    if (!game.chains.request) return requested;
    const now = (): number => Date.parse(this.clock.now());
    // The request may be dated by a node whose clock is ahead.
    const until = Math.min(Date.parse(requested.at), now()) + LINK_WAIT_MS;
    if (!(await this.movesOn(requested, () => until - now())))
      await this.make(id, game, (await this.repository.read(linkStream(id))).links);
    const known = await this.games.known(id);
    const latest = known.game.version > game.version ? known : await this.games.get(id);
    // A new seed can come between a request and its throw.
    const waits = latest.game.rolls === game.rolls && latest.game.version > game.version;
    return waits ? this.finish(latest) : latest;
  }

  /** The throw that answered the request at this version, and its consequences. */
  async eventsAfter(gameId: string, version: number): Promise<RecordedEvent[]> {
    const stored = await this.games.read(gameId, version, EVENTS_OF_A_THROW);
    const events = stored.map(recordedOf).filter(({ type }) => type !== 'SeedReplaced');
    const end = events.findIndex(
      ({ type, at }, index) => index > 0 && (at !== events[0]!.at || OF_OTHER_COMMANDS.has(type)),
    );
    return end < 0 ? events : events.slice(0, end);
  }

  /** False if the time runs out first. `left` gives how much there is, given how long it has waited. */
  private async movesOn({ id, game }: StoredGame, left: (waited: number) => number): Promise<boolean> {
    const [news, began] = [new Notifier(), performance.now()];
    const stop = this.feed.listen(({ version }) => version > game.version && news.notify(), streams.game(id));
    try {
      if ((await this.games.known(id)).game.version > game.version) return true;
      for (let ms; news.count === 0 && (ms = left(performance.now() - began)) > 0;)
        await news.wait(NEVER, ms);
      return news.count > 0;
    } finally {
      stop();
    }
  }

  private async make(id: string, requested: Game, given: readonly SeatLink[]): Promise<void> {
    await this.games.changeAtOnce(id, ({ game }, circumstances) => {
      const asked = game.rolls === requested.rolls ? game.chains.request?.asked : undefined;
      const all = [...given, ...(this.held.get(`${id} ${requested.rolls + 1}`) ?? [])];
      const links = all.filter((link) => asked?.includes(link.seat) && isNextLink(game, link));
      const decision = asked && decide(game, { type: 'throw', links }, circumstances);
      return decision?.kind === 'accepted' ? decision : { events: [] };
    });
  }
}
