import { pagesOfLog, type EventStore, type LogEvent, type Position } from '@rollbook/event-store';

/** The log through `end`, however fast it grows. */
export async function* pagesThrough(store: EventStore, end: Position | null): AsyncGenerator<LogEvent[]> {
  if (end === null) return;
  for await (const page of pagesOfLog(store)) {
    const count = page.findIndex(({ position }) => position === end) + 1;
    yield count > 0 ? page.slice(0, count) : page;
    if (count > 0) return;
  }
}
