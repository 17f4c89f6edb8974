import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Notifier, type LogEvent } from '@rollbook/event-store';
import {
  idIn,
  idOfNotice,
  inboxOf,
  NOTICES,
  streams,
  type NoticeKind,
  type NoticeRow,
} from '@rollbook/read-models';
import { metaOf, WITHIN_A_TURN } from '../games/index.js';
import {
  Clock,
  LIMITS,
  LogFeed,
  MultiMap,
  Projections,
  retryThroughOutage,
  type Authentication,
} from '../platform/index.js';
import { Players } from '../players/index.js';

export interface Notice {
  readonly id: string;
  readonly kind: NoticeKind;
  readonly at: string;
  readonly read: boolean;
  readonly gameId: string;
  readonly preset: string;
  readonly moveSeconds: number | null;
  readonly other: string | null;
  readonly won: boolean | null;
}

interface Inbox {
  readonly notices: Notice[];
  /** When a warning that is not yet due will show. */
  readonly nextAt: string | null;
}

/** An inbox is read no more often than this, however fast its games go. */
const PAUSE_MS = 250;
/** A long wait is broken up, since a timer cannot run for weeks. */
const LONGEST_WAIT_MS = 3_600_000;
const ENDS_A_NOTICE = new Set(['TurnStarted', 'GameEnded']);

const canChange = ({ kind }: Notice): boolean => kind !== 'RESULT' && kind !== 'DECLINED';

/** Reads players' inboxes, and follows them. */
@Injectable()
export class Inboxes {
  private readonly followers = new MultiMap<unknown, Notifier>();

  constructor(
    private readonly projections: Projections,
    private readonly players: Players,
    private readonly clock: Clock,
    private readonly feed: LogFeed,
  ) {
    const isFollowed = (): boolean => this.followers.size > 0;
    feed.listenWhile(isFollowed, (event) => isFollowed() && this.hear(event), WITHIN_A_TURN);
  }

  async of(playerId: string): Promise<Inbox> {
    const inbox = await this.projections.query(NOTICES, (db) =>
      inboxOf(db, playerId, this.clock.now(), LIMITS.page),
    );
    return { ...inbox, notices: await this.shown(inbox.notices) };
  }

  /** A banned player is not named, and cannot challenge anyone. */
  async shown(rows: readonly NoticeRow[]): Promise<Notice[]> {
    const ids = [...new Set(rows.flatMap(({ other_id }) => other_id ?? []))];
    const others = new Map(
      await Promise.all(ids.map(async (id) => [id, await this.players.find(id)] as const)),
    );
    return rows.flatMap((row) => {
      const { kind, at, preset, game_id: gameId, move_seconds: moveSeconds } = row;
      const other = others.get(row.other_id ?? '');
      if (other?.banned && (kind === 'CHALLENGE' || kind === 'REMATCH')) return [];
      return {
        ...{ id: idOfNotice(row), kind, at, read: row.seen === 1, gameId, preset, moveSeconds },
        other: other && !other.banned && !other.erased ? other.name : null,
        won: row.won === null ? null : row.won === 1,
      };
    });
  }

  /** The inbox at once, and again whenever it changes, for as long as the player's token is good. */
  async *follow(playerId: string, auth: Authentication, signal: AbortSignal): AsyncGenerator<Notice[], void> {
    const news = new Notifier();
    this.followers.add(playerId, news);
    let [sent, unwatch] = ['', (): void => {}];
    try {
      while (!signal.aborted) {
        const { count } = news;
        const { notices, nextAt } = await retryThroughOutage(
          () => auth.recheck().then(() => this.of(playerId)),
          signal,
        );
        const text = JSON.stringify(notices);
        if (text !== sent) {
          unwatch();
          [sent, unwatch] = [text, this.watch(notices, news)];
          // Read once more, for what came between the reading and the watching.
          if (notices.some(canChange)) news.notify();
          yield notices;
        }
        const dueIn = nextAt === null ? Infinity : Date.parse(nextAt) - Date.parse(this.clock.now());
        if (news.count === count) await news.wait(signal, Math.min(dueIn, LONGEST_WAIT_MS));
        await setTimeout(PAUSE_MS, null, { signal }).catch(() => {});
      }
    } finally {
      unwatch();
      this.followers.delete(playerId, news);
    }
  }

  private hear(event: LogEvent): void {
    const { people = [], turnOf } = metaOf(event);
    for (const playerId of [...people, turnOf, idIn(event.stream, 'inbox')])
      this.followers.get(playerId)?.forEach((follower) => follower.notify());
  }

  /** A move reads or ends its game's notices, and does not say whose they are. */
  private watch(notices: readonly Notice[], news: Notifier): () => void {
    const stops = notices.filter(canChange).map(({ gameId, kind, read }) => {
      const hear = ({ type }: LogEvent): void => {
        const isRead = !read && type === 'DiceRolled';
        const isOver = kind === 'TURN' ? ENDS_A_NOTICE.has(type) : type === 'GameEnded';
        if (kind === 'CLOCK' || isRead || isOver) news.notify();
      };
      return this.feed.listen(hear, streams.game(gameId));
    });
    return () => stops.forEach((stop) => stop());
  }
}
