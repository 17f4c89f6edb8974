import { apiPosition, seatLabels, type ApiPosition } from '@rollbook/game';
import {
  audit,
  readRecord,
  replay as framesOf,
  salvage,
  type Audit,
  type GameRecord,
  type RecordedEvent,
  type UncheckedRecord,
} from '@rollbook/record';
import {
  analyse as analyseEvents,
  apiSeats,
  apiSteps,
  NO_TABLES,
  strategiesWith,
  tableFor,
  type ApiAnalysis,
  type Tables,
} from '@rollbook/strategy';
import { loadTable, type TableOptions } from './tables.js';

export interface VerifyOptions extends TableOptions {
  /** The hash of any event, kept from the game. */
  readonly head?: string;
  /** A finished game must be signed by one of these public keys. */
  readonly keys?: readonly string[];
}

export interface PublicFrame {
  readonly event: RecordedEvent;
  /** Just after the event. */
  readonly position: ApiPosition;
  /** One sentence for a person. */
  readonly text: string;
}

function recordIn(text: string | Uint8Array): UncheckedRecord {
  if (typeof text !== 'string' && !ArrayBuffer.isView(text))
    throw new TypeError("A record must be given as its file's text or bytes.");
  const result = readRecord(typeof text === 'string' ? new TextEncoder().encode(text) : text);
  if ('unreadable' in result) throw new Error(result.unreadable);
  return result.record;
}

function hex(what: string, given: string): string {
  const digits = String(given).trim().toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(digits)) throw new RangeError(`${what} must be 64 hex digits.`);
  return digits;
}

async function tablesOf({ events: [first], names }: GameRecord, options: TableOptions): Promise<Tables> {
  const spec = first?.type === 'GameCreated' ? tableFor(first.data.rules, names.length) : undefined;
  return spec ? loadTable(spec.name, options) : NO_TABLES;
}

/** Audits a record. Damage gives findings; it rejects only what it cannot judge at all. */
export async function verify(text: string | Uint8Array, options: VerifyOptions = {}): Promise<Audit> {
  if (options.keys != null && !Array.isArray(options.keys)) throw new TypeError('keys must be a list.');
  const head = options.head == null ? undefined : hex('head', options.head);
  const keys = options.keys?.map((key: string) => hex('Each key', key));
  const record = recordIn(text);
  const sound = salvage(record);
  const [first] = sound.events;
  // Only MASTER plays from a table.
  const master = first?.type === 'GameCreated' && first.data.seats.some(({ level }) => level === 'MASTER');
  return audit(record, { head, keys }, strategiesWith(master ? await tablesOf(sound, options) : NO_TABLES));
}

/** A frame for each event, as far as the record can be read. It checks nothing: `verify` does. */
export function replay(text: string | Uint8Array): PublicFrame[] {
  const { events, names } = salvage(recordIn(text));
  if (events.length === 0) throw new Error('No event of this record can be read. verify says why.');
  return framesOf(events, names).map(({ event, game, text }) => ({
    event,
    // Made when it is read, since all the positions of a long game may not fit in memory together.
    get position() {
      const seated = game.seats.map(({ kind, playerId }, seat) =>
        kind === 'OPEN' && playerId === null ? null : (names[seat] ?? null),
      );
      return apiPosition(game, seated);
    },
    text,
  }));
}

/** A finished game, split into luck and skill. */
export async function analyse(text: string | Uint8Array, options: TableOptions = {}): Promise<ApiAnalysis> {
  const record = recordIn(text);
  const { rules, finished, findings } = audit(record);
  if (rules !== 'PASSED') {
    const { message } = findings.find(({ check }) => check === 'RULES')!;
    throw new Error(`This game breaks its own rules, so it cannot be analysed. ${message}`);
  }
  const sound = salvage(record);
  if (!finished || !sound.events.some(({ type }) => type === 'TurnStarted'))
    throw new Error('Only a game that was played and is over can be analysed.');
  const analysis = analyseEvents(sound.events, await tablesOf(sound, options));
  return { ...analysis, steps: apiSteps(analysis), seats: apiSeats(analysis, seatLabels(sound.names)) };
}
