import { whyUnplayable, withLatecomer, type EventType, type Setup } from '@rollbook/game';
import { diceOf } from '@rollbook/rules';
import { RECORD_FORMAT, type GameRecord, type RecordedEvent, type Refusal } from './format.js';
import { fieldsOf, type UncheckedRecord } from './read-record.js';
import { EVENT_SHAPES, REFUSAL_SHAPE, TIME } from './shapes.js';

/** The part of an event that has the wrong shape, such as `data.dice.0.face`. */
export interface Flaw {
  readonly field: string;
  readonly value: unknown;
}

/** Seats and dice that this game does not have. */
function misfit({ type, data }: RecordedEvent, { seats, rules }: Setup): Flaw | null {
  if (type === 'SeatAdded')
    return data.seat === seats.length ? null : { field: 'data.seat', value: data.seat };
  if ('seat' in data && (data.seat ?? 0) >= seats.length) return { field: 'data.seat', value: data.seat };
  if (type === 'GameEnded') {
    if ((data.winner ?? 0) >= seats.length) return { field: 'data.winner', value: data.winner };
    if (data.standings.length !== seats.length) return { field: 'data.standings', value: data.standings };
  }
  if (type !== 'DiceRolled' && type !== 'RollOffRolled') return null;
  const dice = diceOf(rules);
  const real = data.dice.every(
    ({ id, face }, index) => dice[id]?.includes(face) && id > (data.dice[index - 1]?.id ?? -1),
  );
  return real ? null : { field: 'data.dice', value: data.dice };
}

const setupAfter = (setup: Setup | null, { type, data }: RecordedEvent): Setup | null =>
  type === 'GameCreated' ? data : type === 'SeatAdded' ? setup && withLatecomer(setup) : setup;

/** The set-up of well-formed events, with every seat that was added. Null if there are none. */
export const setupOf = (events: readonly RecordedEvent[]): Setup | null => events.reduce(setupAfter, null);

/** `setup` is that of the events before; null for the first. */
export function flawIn(event: unknown, setup: Setup | null): Flaw | null {
  const { type, at, data } = fieldsOf(event);
  if (
    typeof type !== 'string' ||
    !Object.hasOwn(EVENT_SHAPES, type) ||
    (type === 'GameCreated') !== (setup === null)
  ) {
    return { field: 'type', value: type };
  }
  if (!TIME.safeParse(at).success) return { field: 'at', value: at };
  const path = EVENT_SHAPES[type as EventType].safeParse(data).error?.issues[0]?.path.map(String);
  if (path)
    return {
      field: ['data', ...path].join('.'),
      value: path.reduce<unknown>((part, key) => fieldsOf(part)[key], data),
    };
  if (setup) return misfit(event as RecordedEvent, setup);
  const { practice } = data as Setup;
  return practice && whyUnplayable(data as Setup) ? { field: 'data.practice', value: practice } : null;
}

/** The leading events that have the right shape, numbered by their place. They can be folded and shown. */
export function wellFormedEvents({ events }: UncheckedRecord): RecordedEvent[] {
  const sound: RecordedEvent[] = [];
  let setup: Setup | null = null;
  for (const event of events) {
    if (flawIn(event, setup)) break;
    setup = setupAfter(setup, event as RecordedEvent);
    const { type, at, data, hash } = fieldsOf(event);
    sound.push({
      version: sound.length + 1,
      type,
      at,
      data,
      hash: typeof hash === 'string' ? hash : '',
    } as RecordedEvent);
  }
  return sound;
}

export function wellFormedRefusals({ refusals }: UncheckedRecord): Refusal[] {
  return Array.isArray(refusals)
    ? refusals.flatMap((refusal) => REFUSAL_SHAPE.safeParse(refusal).data ?? [])
    : [];
}

/** As much of any record as can be replayed. */
export function salvage(record: UncheckedRecord): GameRecord {
  const events = wellFormedEvents(record);
  const seats = setupOf(events)?.seats ?? [];
  const names = seats
    .map((_, seat) => fieldsOf(record.names)[seat])
    .map((name) => (typeof name === 'string' ? name.slice(0, 80) : null));
  const refusals = wellFormedRefusals(record);
  return { format: RECORD_FORMAT, gameId: record.gameId, events, names, refusals };
}
