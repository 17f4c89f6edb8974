import { RULES_VERSION } from '@rollbook/game';
import { english, msg, type Message } from '@rollbook/messages';
import { RECORD_FORMAT, RECORD_FORMATS, type RecordFormat } from './format.js';
import { limitInWords, limitPassedBy } from './outline.js';

/** A record whose envelope has been read. Its parts may be anything. */
export interface UncheckedRecord {
  readonly format: string;
  readonly gameId: string;
  readonly events: readonly unknown[];
  readonly names?: unknown;
  readonly refusals?: unknown;
  readonly signature?: unknown;
}

export const MAX_RECORD_BYTES = 32 * 1024 * 1024;

/** The fields of a value that ought to be an object. */
export function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

const isKnown = (format: unknown): format is RecordFormat => RECORD_FORMATS.some((known) => known === format);

function newerFormat(format: unknown): Message | null {
  const newer = typeof format === 'string' && /^rollbook\/[1-9]\d{0,8}$/.test(format) && !isKnown(format);
  return newer
    ? msg('This record has the newer format {format}. Upgrade Rollbook to read it.', { format })
    : null;
}

/** Why this release cannot judge a record that a later one wrote; null if it can. */
export function tooNewInWords({ format, events }: UncheckedRecord): Message | null {
  const { rulesVersion } = fieldsOf(fieldsOf(events[0]).data);
  const newerRules = Number.isInteger(rulesVersion) && Number(rulesVersion) > RULES_VERSION;
  return (
    newerFormat(format) ??
    (newerRules
      ? msg('This game was played under the newer rules version {version}. Upgrade Rollbook to read it.', {
          version: Number(rulesVersion),
        })
      : null)
  );
}

/** The same in English. */
export function tooNew(record: UncheckedRecord): string | null {
  const words = tooNewInWords(record);
  return words && english(words);
}

function parse(bytes: Uint8Array): { json: unknown } | { unreadable: Message } {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes).trim();
  } catch {
    return {
      unreadable: msg(
        'This is not whole UTF-8 text. A record must be saved as UTF-8, and unpacked if it is in a zip file.',
      ),
    };
  }
  const passed = limitPassedBy(text);
  if (passed) return { unreadable: limitInWords(passed) };
  try {
    return { json: JSON.parse(text) };
  } catch {
    if (text === '') return { unreadable: msg('This file is empty.') };
    return {
      unreadable: text.startsWith('{')
        ? msg('This record is cut off or damaged: it is not whole JSON.')
        : msg('This is not a Rollbook record: it is not JSON.'),
    };
  }
}

/** Reads a record file, or says in one line why it cannot be audited at all. */
export function readRecordInWords(bytes: Uint8Array): { record: UncheckedRecord } | { unreadable: Message } {
  if (bytes.length > MAX_RECORD_BYTES)
    return {
      unreadable: msg('This file is over the limit of {size} MiB for a record.', {
        size: MAX_RECORD_BYTES / 2 ** 20,
      }),
    };
  const parsed = parse(bytes);
  if ('unreadable' in parsed) return parsed;
  const { format, gameId, events, names, refusals, signature } = fieldsOf(parsed.json);
  if (!isKnown(format)) {
    return {
      unreadable:
        newerFormat(format) ??
        msg('This is not a Rollbook record: its "format" is not "{format}".', { format: RECORD_FORMAT }),
    };
  }
  if (typeof gameId !== 'string' || !Array.isArray(events)) {
    return { unreadable: msg('This is not a Rollbook record: it needs a "gameId" and a list of "events".') };
  }
  const record = { format, gameId, events, names, refusals, signature };
  const unreadable = tooNewInWords(record);
  return unreadable === null ? { record } : { unreadable };
}

/** The same, with the reason in English. */
export function readRecord(bytes: Uint8Array): { record: UncheckedRecord } | { unreadable: string } {
  const read = readRecordInWords(bytes);
  return 'unreadable' in read ? { unreadable: english(read.unreadable) } : read;
}
