import { Injectable } from '@nestjs/common';
import { Notifier, type LogEvent } from '@rollbook/event-store';
import { idIn } from '@rollbook/read-models';
import { metaOf } from '../games/index.js';
import { LogFeed } from '../platform/index.js';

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

/** Tells open pages that what they show has changed. It sends no content, so each reads as itself. */
@Injectable()
export class Changes {
  private readonly followers = new Map<unknown, Set<Notifier>>();

  constructor(feed: LogFeed) {
    const isFollowed = (): boolean => this.followers.size > 0;
    feed.listenWhile(isFollowed, (event) => {
      if (!isFollowed()) return;
      for (const topic of topicsOf(event))
        this.followers.get(topic)?.forEach((follower) => follower.notify());
    });
  }

  /** Yields at once, and after each change to any of the topics. */
  async *follow(topics: readonly string[], signal: AbortSignal): AsyncGenerator<true, void> {
    const follower = new Notifier();
    for (const topic of topics)
      this.followers.set(topic, (this.followers.get(topic) ?? new Set()).add(follower));
    try {
      while (!signal.aborted) {
        const { count } = follower;
        yield true;
        if (follower.count === count) await follower.wait(signal);
      }
    } finally {
      for (const topic of topics) {
        const others = this.followers.get(topic)!;
        others.delete(follower);
        if (others.size === 0) this.followers.delete(topic);
      }
    }
  }
}
