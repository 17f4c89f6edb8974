import { setImmediate, setTimeout } from 'node:timers/promises';
import type { RawBuilder } from 'kysely';
import {
  LOG_PAGE,
  LogWentBackError,
  sameEvent,
  type Interest,
  type LogEvent,
  type Position,
} from '../event-store.js';
import { Notifier } from '../notifier.js';
import { guarded, type Database } from './database.js';
import { RecentEvents } from './recent-events.js';
import { selectLog, selectWanted, toLogEvent } from './statements.js';

/** How soon a follower sees what another process wrote. This process's appends wake it at once. */
const POLL_MS = 50;
/** The same, for events that nobody is waiting for. */
const IDLE_POLL_MS = 250;

/** Reads the log in order: from memory where this process has just written it, and otherwise from the database. */
export class LogReader {
  private readonly appended = new Notifier();
  private readonly recent = new RecentEvents();
  /** The last event that this process committed. */
  private newest: LogEvent | null = null;

  constructor(private readonly database: Database) {}

  /** Takes the events that this process has just committed, and wakes its followers. */
  noteOwn(committed: readonly LogEvent[]): void {
    if (committed.length === 0) return;
    this.recent.add(committed);
    this.newest = committed.at(-1)!;
    this.appended.notify();
  }

  /** Every statement of the store goes through here, since any failure makes what is in memory doubtful. */
  async rows<R>(query: RawBuilder<R>): Promise<R[]> {
    try {
      return (await guarded(this.database, () => query.execute(this.database.db))).rows;
    } catch (error) {
      // The next answer may come from another server, which lacks these.
      this.recent.clear();
      throw error;
    }
  }

  async read(after: Position | null, limit: number): Promise<LogEvent[]> {
    // Whoever starts from the beginning wants to know what the disk holds.
    const held = after === null ? [] : this.recent.after(Number(after), limit);
    const rest = held.length > 0 && (await this.readOn(held.at(-1)!, limit - held.length));
    if (rest) return held.concat(rest);
    return (await this.rows(selectLog(Number(after ?? 0), limit))).map(toLogEvent);
  }

  async *follow(
    after: Position | null,
    signal: AbortSignal,
    interest: () => Interest | null = () => null,
  ): AsyncGenerator<LogEvent[]> {
    let last = after === null ? null : (await this.rows(selectLog(Number(after) - 1, 1))).map(toLogEvent)[0];
    if (last === undefined || (last && last.position !== after)) throw new LogWentBackError();
    while (!signal.aborted) {
      const { count } = this.appended;
      const page: LogEvent[] | null = await this.nextPage(last, interest);
      if (!page) throw new LogWentBackError();
      last = page.at(-1) ?? last;
      if (page.length > 0) yield page;
      if (page.length < LOG_PAGE) await this.pause(count, () => interest()?.urgent === false, signal);
    }
  }

  private async nextPage(last: LogEvent | null, interest: () => Interest | null): Promise<LogEvent[] | null> {
    if (!last) return this.read(null, LOG_PAGE);
    const wanted = interest();
    if (wanted) {
      const page = await this.readWanted(last, wanted);
      // A listener who came during the query might miss what it left out.
      if (!page || wanted === interest()) return page;
    }
    // If another process has written since, the next look finds nothing held, and asks the database.
    const held = this.recent.after(Number(last.position), LOG_PAGE);
    return held.length > 0 ? held : this.readOn(last, LOG_PAGE);
  }

  /** Waits until the next look, but not if this process has committed since `count` was taken. */
  private async pause(count: number, isIdle: () => boolean, signal: AbortSignal): Promise<void> {
    if (!isIdle())
      await (count === this.appended.count ? this.appended.wait(signal, POLL_MS) : setImmediate());
    for (let ms = 0; ms < IDLE_POLL_MS && isIdle() && !signal.aborted; ms += POLL_MS)
      await setTimeout(POLL_MS);
  }

  /** Null if the log has lost `last`, or a later event that this process has acknowledged. */
  private async readWanted(last: LogEvent, wanted: Interest): Promise<LogEvent[] | null> {
    const own = Number(this.newest?.position) > Number(last.position) ? this.newest! : last;
    const query = selectWanted(
      this.database,
      wanted,
      Number(last.position),
      Number(own.position),
      LOG_PAGE + 1,
    );
    const events = (await this.rows(query)).map(toLogEvent);
    const hasOwn = events.length > LOG_PAGE || events.some((event) => sameEvent(event, own));
    if (sameEvent(events[0], last) && hasOwn) return events.slice(1);
    this.forgetOwn();
    return null;
  }

  private forgetOwn(): void {
    this.recent.clear();
    this.newest = null;
  }

  /** The events after `last`, which the same query reads again. Null if the log has lost it. */
  private async readOn(last: LogEvent, limit: number): Promise<LogEvent[] | null> {
    const [first, ...rest] = (await this.rows(selectLog(Number(last.position) - 1, limit + 1))).map(
      toLogEvent,
    );
    if (sameEvent(first, last)) return rest;
    this.forgetOwn();
    return null;
  }
}
