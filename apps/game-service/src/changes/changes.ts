import { Injectable } from '@nestjs/common';
import { Notifier, type LogEvent } from '@rollbook/event-store';
import { idIn, TOURNAMENTS, tournamentsInvolving } from '@rollbook/read-models';
import { metaOf, WITHIN_A_TURN } from '../games/index.js';
import { LogFeed, MultiMap, Projections } from '../platform/index.js';

/** The topic of a change in who runs a club's games. */
export const organisersOf = (clubId: string): string => `organisers ${clubId}`;

/** The topic of a change to a club itself, and not to its games. */
export const setupOf = (clubId: string): string => `setup ${clubId}`;

/** The topic of a new scorer's code, for a tournament or a first sheet. */
export const codesOf = (ownerId: string): string => `codes ${ownerId}`;

const CHANGES_HOSTS = new Set([
  'OrganiserAdded',
  'OrganiserRemoved',
  'ClubClosed',
  'ClubReopened',
  'ClubErased',
]);

const ownerOf = (stream: string): string | null =>
  idIn(stream, 'club') ?? idIn(stream, 'tournament') ?? idIn(stream, 'names');

function setupIn(stream: string): string[] {
  const clubId = idIn(stream, 'club');
  return clubId === null ? [] : [setupOf(clubId)];
}

/** The ids of the clubs, tournaments and games whose pages an event changes. */
function topicsOf(event: LogEvent): unknown[] {
  const { stream, type, data } = event;
  if (type === 'NamesErased')
    return (data.streams as string[]).flatMap((each) => [
      ownerOf(each) ?? idIn(each, 'game'),
      ...setupIn(each),
    ]);
  const { clubId, fixture, rematchOf } = metaOf(event);
  const owner = ownerOf(stream);
  const topics = [owner, clubId, fixture?.tournamentId, rematchOf, ...setupIn(stream)];
  if (type === 'GameReopened') topics.push(data.gameId as string);
  if (type === 'ScorerCodeMade') topics.push(codesOf(idIn(stream, 'scorers')!));
  if (CHANGES_HOSTS.has(type)) topics.push(organisersOf(owner!));
  return topics;
}

/** Up to this many followers of a topic are told at once. */
const FEW = 8;
/** More are told over this long for each, so that their reads do not all come together. */
const SPREAD_MS = 10;
const LONGEST_SPREAD_MS = 5000;

class Follower extends Notifier {
  private due = Infinity;
  private timer?: NodeJS.Timeout;

  /** Changes that come while it waits are told as one. */
  tellWithin(ms: number): void {
    const now = performance.now();
    if (this.due <= now + ms) return;
    this.cancel();
    if (ms === 0) return this.notify();
    const wait = Math.random() * ms;
    this.due = now + wait;
    this.timer = setTimeout(() => {
      this.cancel();
      this.notify();
    }, wait);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.due = Infinity;
  }
}

/** Tells open pages that what they show has changed. It sends no content, so each reads as itself. */
@Injectable()
export class Changes {
  private readonly followers = new MultiMap<unknown, Follower>();

  constructor(
    feed: LogFeed,
    private readonly projections: Projections,
  ) {
    const isFollowed = (): boolean => this.followers.size > 0;
    feed.listenWhile(isFollowed, (event) => isFollowed() && this.hear(event), WITHIN_A_TURN);
  }

  /** Yields at once, and after each change to any of the topics. */
  async *follow(topics: readonly string[], signal: AbortSignal): AsyncGenerator<true, void> {
    const follower = new Follower();
    for (const topic of topics) this.followers.add(topic, follower);
    try {
      while (!signal.aborted) {
        const { count } = follower;
        yield true;
        if (follower.count === count) await follower.wait(signal);
      }
    } finally {
      follower.cancel();
      for (const topic of topics) this.followers.delete(topic, follower);
    }
  }

  private hear(event: LogEvent): void {
    this.tell(topicsOf(event));
    const playerId = idIn(event.stream, 'player');
    if (event.type !== 'PlayerRenamed' || playerId === null) return;
    // If the lists are down, the new name comes with the page's next change.
    this.projections
      .query(TOURNAMENTS, (db) => tournamentsInvolving(db, [playerId]))
      .then(
        (ids) => this.tell(ids),
        () => {},
      );
  }

  private tell(topics: readonly unknown[]): void {
    for (const topic of topics) {
      const followers = this.followers.get(topic);
      if (!followers) continue;
      const spread = followers.size <= FEW ? 0 : Math.min(followers.size * SPREAD_MS, LONGEST_SPREAD_MS);
      for (const follower of followers) follower.tellWithin(spread);
    }
  }
}
