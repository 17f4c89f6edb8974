import { isUnreadable, pagesOfLog, type EventStore, type LogEvent } from '@rollbook/event-store';

const MAX_PROBLEMS = 100;

/** Visits the log up to where it ends now, however fast it grows. Resolves to the events that are not JSON. */
export async function readLog(
  store: EventStore,
  visit: (page: readonly LogEvent[]) => Promise<void>,
): Promise<string[]> {
  const end = await store.endOfLog();
  const problems: string[] = [];
  if (end === null) return problems;
  for await (const whole of pagesOfLog(store)) {
    const throughEnd = whole.findIndex(({ position }) => position === end) + 1;
    const page = throughEnd > 0 ? whole.slice(0, throughEnd) : whole;
    for (const { stream, version, data, meta } of page) {
      if ([data, meta].some(isUnreadable) && problems.length < MAX_PROBLEMS)
        problems.push(`Event ${version} of ${stream} is not stored as a JSON object.`);
    }
    await visit(page);
    if (throughEnd > 0) break;
  }
  return problems;
}
