import { isDeepStrictEqual } from 'node:util';
import {
  ERASED,
  insertCopies,
  SqlEventStore,
  type AppendResult,
  type EventStore,
  type LogEvent,
  type Position,
} from '@rollbook/event-store';
import { idIn, mapPersonal } from '@rollbook/read-models';
import { StartupError } from '../../platform/offline.js';
import { pagesThrough } from '../read-log.js';

export type MigrationStage = 'comparing' | 'copying' | 'checking';

export interface Migration {
  /** Events that the target held already. */
  readonly present: number;
  readonly copied: number;
  readonly streams: number;
  /** The source has taken events since the copy began. */
  readonly grown: boolean;
}

/** Few enough to fit one SQL statement, and one append to EventStoreDB. */
const BATCH = 200;

async function* eventsOf(store: EventStore, end: Position | null): AsyncGenerator<LogEvent, undefined> {
  for await (const page of pagesThrough(store, end)) yield* page;
}

const nameOf = ({ stream, version }: LogEvent): string => `event ${version} of ${stream}`;

/** A copy as it will be once the erasures that the source has had are copied too. */
function erasedLike(source: LogEvent, copy: LogEvent): LogEvent {
  const erased: boolean[] = [];
  mapPersonal(source.stream, source, (text) => (erased.push(text === ERASED), text));
  return mapPersonal(copy.stream, copy, (text) => (erased.shift() ? ERASED : text));
}

/** Takes from `source` as many events as `target` holds. Resolves to their first difference, if any. */
async function compare(
  source: AsyncGenerator<LogEvent, undefined>,
  target: EventStore,
  matched: (event: LogEvent) => void,
): Promise<string | null> {
  for await (const held of eventsOf(target, await target.endOfLog())) {
    const { value: wanted } = await source.next();
    if (!wanted) return `it has ${nameOf(held)} after the end of the source`;
    if (nameOf(held) !== nameOf(wanted))
      return `it has ${nameOf(held)} where the source has ${nameOf(wanted)}`;
    if (!isDeepStrictEqual({ ...erasedLike(wanted, held), position: null }, { ...wanted, position: null }))
      return `${nameOf(held)} is not the same in both`;
    matched(held);
  }
  return null;
}

/** Neighbours in the log that follow each other in one stream can share an append. */
function runsOf(events: readonly LogEvent[]): LogEvent[][] {
  const runs: LogEvent[][] = [];
  events.forEach((event, index) => {
    const before = events[index - 1];
    if (before?.stream === event.stream && before.version + 1 === event.version) runs.at(-1)!.push(event);
    else runs.push([event]);
  });
  return runs;
}

async function appendInOrder(target: EventStore, events: readonly LogEvent[]): Promise<AppendResult> {
  if (target instanceof SqlEventStore) return insertCopies(target.database, events);
  // Appends that are sent together may land in any order.
  for (const run of runsOf(events)) {
    const copies = run.map(({ type, at, data, meta }) => ({ type, at, data, meta }));
    if ((await target.append(run[0]!.stream, run[0]!.version - 1, copies)) === 'CONFLICT') return 'CONFLICT';
  }
  return 'APPENDED';
}

/**
 * Makes the target's log equal to the source's, in the same order. At every moment the target holds the start of
 * the source's log and nothing else, so it is its own checkpoint.
 */
export async function copyLog(
  source: EventStore,
  target: EventStore,
  report: (stage: MigrationStage, events: number) => void,
): Promise<Migration> {
  const end = await source.endOfLog();
  const events = eventsOf(source, end);
  let [present, copied, checked, streams] = [0, 0, 0, 0];

  const foreign = await compare(events, target, () => report('comparing', ++present));
  if (foreign)
    throw new StartupError(
      `The target holds different events: ${foreign}. Nothing was copied. Migrate to an empty store.`,
    );

  const batch: LogEvent[] = [];
  async function flush(): Promise<void> {
    copied += batch.length;
    // Before the notice, which would tell the next run that this is done.
    for (const { stream, data } of batch) {
      const owner = idIn(stream, 'erasure');
      if (owner !== null && Array.isArray(data.streams)) await target.erase(owner, data.streams as string[]);
    }
    if ((await appendInOrder(target, batch.splice(0))) === 'CONFLICT')
      throw new StartupError(
        'The target refused an event. Stop whatever else writes to it, and run this again. If nothing does, a stream of the source has a gap: rollbook audit looks for it.',
      );
    report('copying', present + copied);
  }
  for await (const event of events) {
    if (idIn(event.stream, 'erasure') !== null) await flush();
    if (batch.push(event) === BATCH) await flush();
  }
  await flush();

  const difference = await compare(eventsOf(source, end), target, ({ version }) => {
    if (version === 1) streams += 1;
    report('checking', ++checked);
  });
  if (difference || checked !== present + copied)
    throw new StartupError(
      `The copy is not equal to the source: ${difference ?? `it has ${checked} of ${present + copied} events`}. Do not serve it.`,
    );
  return { present, copied, streams, grown: (await source.endOfLog()) !== end };
}
