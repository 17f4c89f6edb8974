const ITEMS_AT_ONCE = 100;

function holdsLongList(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  return (Array.isArray(value) && value.length > ITEMS_AT_ONCE) || Object.values(value).some(holdsLongList);
}

/** An answer as JSON. It pauses within each long list, which would otherwise hold the event loop. */
export async function stringifyInSteps(value: unknown, pause: () => Promise<void>): Promise<string> {
  if (!holdsLongList(value)) return JSON.stringify(value);
  const parts: string[] = [];
  if (!Array.isArray(value)) {
    for (const [key, item] of Object.entries(value))
      if (item !== undefined) parts.push(`${JSON.stringify(key)}:${await stringifyInSteps(item, pause)}`);
    return `{${parts.reduce((text, part) => `${text},${part}`)}}`;
  }
  for (let from = 0; from < value.length; from += ITEMS_AT_ONCE) {
    await pause();
    parts.push(JSON.stringify(value.slice(from, from + ITEMS_AT_ONCE)).slice(1, -1));
  }
  return `[${parts.join()}]`;
}
