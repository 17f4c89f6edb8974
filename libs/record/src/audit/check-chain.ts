import { hashEvent, type Hashable, type Head } from '../chain.js';
import type { Signature } from '../format.js';
import { fieldsOf, type UncheckedRecord } from '../read-record.js';
import { isSignatureOf } from '../signature.js';
import { quote, type Findings } from './findings.js';

/** What the auditor knows from outside the record. Without it, anyone can invent a record that passes. */
export interface Trust {
  /** Any event's hash. */
  readonly head?: string | undefined;
  /** Hashes kept during play. */
  readonly seen?: readonly Head[] | undefined;
  /** A finished record must be signed by one of these. */
  readonly keys?: readonly string[] | undefined;
  /** The game is known to have ended. */
  readonly finished?: boolean | undefined;
  /** A quicker check of a signature. Whatever it does not pass is still checked here. */
  readonly vouchesFor?: (hash: string, signature: Signature) => boolean;
}

function hashOf(previous: unknown, event: Hashable): string | null {
  try {
    return typeof previous === 'string' ? hashEvent(previous, event) : null;
  } catch {
    // RFC 8785 has no form for half a character or an infinite number.
    return null;
  }
}

/** The version up to which every link holds. */
export function checkLinks({ gameId, events }: UncheckedRecord, findings: Findings): number {
  let intact = 0;
  let previous: unknown = gameId;
  let due = 1;
  events.forEach((event, index) => {
    if (findings.full && intact < index) return;
    const { version, type, at, data, hash, ...unhashed } = fieldsOf(event);
    const place = index + 1;
    // It could say anything to someone who reads the file.
    const [extra] = Array.isArray(event) ? [] : Object.keys(unhashed);
    if (extra !== undefined)
      findings.add(
        place,
        'record.chain',
        `Event ${place} has an added field, ${quote(extra)}, that its hash does not cover.`,
        unhashed,
      );
    const expected = hashOf(previous, { version, type, at, data });
    const inOrder = version === due;
    if (!inOrder) {
      const message = `Event ${place} has version ${quote(version)}, not ${due}: an event is missing, repeated or out of place.`;
      findings.add(place, 'record.chain', message, version, due);
    }
    // Counting on from the version found makes one missing event one finding.
    due = (typeof version === 'number' ? version : due) + 1;
    if (inOrder) {
      if (expected === null) findings.add(place, 'record.chain', `Event ${place} cannot be hashed.`, hash);
      else if (hash !== expected)
        findings.add(place, 'record.chain', `Event ${place} does not match its hash.`, hash, expected);
      else if (intact === index) intact = place;
    }
    previous = hash;
  });
  return intact;
}

/** The version through which the kept hashes vouch for the record; null if none does. */
export function checkKeptHashes(
  { events }: UncheckedRecord,
  intact: number,
  { head, seen = [] }: Trust,
  findings: Findings,
): number | null {
  const hashes = events.map((event) => fieldsOf(event).hash);
  let held = 0;
  if (head !== undefined) {
    held = hashes.slice(0, intact).indexOf(head) + 1;
    if (held === 0)
      findings.add(
        hashes.length,
        'record.kept-hash',
        "The hash that you kept is not in this record's chain: it is another game, altered, or cut short.",
        null,
        head,
      );
  }
  for (const { version, hash } of seen.toSorted((a, b) => a.version - b.version)) {
    if (hashes[version - 1] !== hash) {
      // Every later hash differs too, so one finding says it all.
      const how =
        version > hashes.length
          ? 'is missing from this record'
          : 'differs from the one in this record, or one before it does';
      findings.add(
        Math.min(version, hashes.length),
        'record.kept-hash',
        `Event ${version}, as you saw it in play, ${how}.`,
        hashes[version - 1],
        hash,
      );
      break;
    }
    if (version <= intact) held = Math.max(held, version);
  }
  return held || null;
}

/** The key whose signature is on the last hash; null if there is none. */
export function checkSignature(
  { events, signature }: UncheckedRecord,
  finished: boolean,
  trust: Trust,
  findings: Findings,
): string | null {
  const fault = (message: string, recorded?: unknown, expected?: unknown): void =>
    findings.add(events.length, 'record.signature', message, recorded, expected);
  if (trust.finished && !finished)
    fault('This game is known to have ended, but its ending is missing.', null, 'GameEnded');
  if (signature == null) {
    if (finished && trust.keys)
      fault('This finished game is not signed, so no trusted key vouches for it.', null, trust.keys);
    return null;
  }
  const { publicKey, value } = fieldsOf(signature);
  const { hash } = fieldsOf(events.at(-1));
  if (
    typeof publicKey !== 'string' ||
    typeof value !== 'string' ||
    typeof hash !== 'string' ||
    !(trust.vouchesFor?.(hash, { publicKey, value }) || isSignatureOf(hash, { publicKey, value }))
  ) {
    fault('The signature does not match the last hash.', signature);
    return null;
  }
  if (!finished) fault('Only a finished game is signed.', signature);
  if (trust.keys && !trust.keys.includes(publicKey))
    fault(`The record is signed by ${quote(publicKey)}, which is not a trusted key.`, publicKey, trust.keys);
  return publicKey;
}
