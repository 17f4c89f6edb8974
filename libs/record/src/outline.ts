import { msg, type Message } from '@rollbook/messages';

/**
 * Parsed JSON can take over 50 times the memory of its text, so the limit on bytes is not enough. The record of the
 * longest game is within each of these.
 */
export const RECORD_LIMITS = {
  /** Twice what ends a game. */
  events: 100_000,
  refusals: 10_000,
  /** Objects and lists. */
  containers: 750_000,
  values: 2_500_000,
  /** Different runs of keys that objects begin with. An engine keeps a description of each. */
  layouts: 100_000,
  /** A part is one event, one refusal, or any other field of the record. */
  valuesOfPart: 60_000,
  charactersOfPart: 1_000_000,
} as const;

export type RecordLimit = keyof typeof RECORD_LIMITS;

/** A run of keys, and those that have been seen to follow it. */
type Layout = Map<string, Layout>;

/** No record has a key that is a number, and an engine may make a whole list for one. */
const INDEX = /^[\d\\]/;
const CONTAINERS_OF_AN_INDEX = 10;

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

/** The first limit that JSON text passes, found without parsing it. Whether it is valid is left to the parser. */
export function limitPassedBy(text: string): RecordLimit | null {
  const counts = { events: 0, refusals: 0, containers: 0, values: 0, layouts: 0 };
  const noKeys: Layout = new Map();
  /** What is open, the outermost first: an object's keys so far, or null for a list. */
  const open: (Layout | null)[] = [];
  let [stringStart, stringEnd, partStart, valuesBeforePart] = [0, 0, 0, 0];
  let field = '';

  function addKey(layout: Layout): RecordLimit | null {
    const key = text.slice(stringStart + 1, stringEnd);
    if (open.length === 1) field = key;
    if (INDEX.test(key)) counts.containers += CONTAINERS_OF_AN_INDEX;
    let next = layout.get(key);
    if (!next) {
      if (++counts.layouts > RECORD_LIMITS.layouts) return 'layouts';
      layout.set(key, (next = new Map() as Layout));
    }
    open[open.length - 1] = next;
    return null;
  }

  function addValue(at: number): RecordLimit | null {
    if (counts.containers > RECORD_LIMITS.containers) return 'containers';
    if (++counts.values > RECORD_LIMITS.values) return 'values';
    if (counts.values - valuesBeforePart > RECORD_LIMITS.valuesOfPart) return 'valuesOfPart';
    if (at - partStart > RECORD_LIMITS.charactersOfPart) return 'charactersOfPart';
    const list = open.length === 2 && !open[1] && (field === 'events' || field === 'refusals') && field;
    if (list && ++counts[list] > RECORD_LIMITS[list]) return list;
    if (list || (open.length === 1 && open[0])) [partStart, valuesBeforePart] = [at, counts.values];
    return null;
  }

  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    let passed: RecordLimit | null = null;
    if (character === '"') stringEnd = at = endOfString(text, (stringStart = at));
    else if (character === ',') passed = addValue(at);
    else if (character === '}' || character === ']') open.pop();
    else if (character === ':' && open.at(-1)) passed = addKey(open.at(-1)!);
    else if (character === '{' || character === '[') {
      open.push(character === '{' ? noKeys : null);
      counts.containers += 1;
      passed = addValue(at);
    }
    if (passed) return passed;
  }
  return text.length - partStart > RECORD_LIMITS.charactersOfPart ? 'charactersOfPart' : null;
}

export function limitInWords(limit: RecordLimit): Message {
  const most = RECORD_LIMITS[limit];
  switch (limit) {
    case 'events':
      return msg('This file is over the limit of {most, number} events for a record.', { most });
    case 'refusals':
      return msg('This file is over the limit of {most, number} refused moves for a record.', { most });
    case 'containers':
      return msg('This file is over the limit of {most, number} objects and lists for a record.', { most });
    case 'values':
      return msg('This file is over the limit of {most, number} values for a record.', { most });
    case 'layouts':
      return msg('This file is over the limit of {most, number} different fields for a record.', { most });
    case 'valuesOfPart':
      return msg('This file is over the limit of {most, number} values in one part of a record.', { most });
    case 'charactersOfPart':
      return msg('This file is over the limit of {most, number} characters in one part of a record.', {
        most,
      });
  }
}
