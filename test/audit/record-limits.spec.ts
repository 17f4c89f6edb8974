import { expect, it } from '@jest/globals';
import { readRecord, RECORD_LIMITS, replay, salvage } from '@rollbook/record';
import { shortGame } from './forge.js';

const times = (count: number, make: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => make(n)).join();
const read = (events: string, others = '') =>
  readRecord(Buffer.from(`{"format":"rollbook/3","gameId":"g",${others}"events":[${events}]}`));
const lists = (count: number, item: string) => times(count, () => `[${Array(10_000).fill(item).join()}]`);
const LONG = `"${'x'.repeat(RECORD_LIMITS.charactersOfPart)}"`;

it.each<[string, () => ReturnType<typeof read>]>([
  ['100,000 events for', () => read(times(100_001, () => '{}'))],
  ['10,000 refused moves for', () => read('', `"refusals":[${times(10_001, () => '0')}],`)],
  ['750,000 objects and lists for', () => read(lists(75, '[]'))],
  ['750,000 objects and lists for', () => read(lists(7, '{"30":0}'))],
  ['2,500,000 values for', () => read(lists(250, '0'))],
  ['100,000 different fields for', () => read(times(50_001, (n) => `{"a${n}":0,"b":0}`))],
  ['60,000 values in one part of', () => read('['.repeat(60_001) + ']'.repeat(60_001))],
  ['60,000 values in one part of', () => read('', `"names":[${lists(6, '0')}],`)],
  ['1,000,000 characters in one part of', () => read(LONG)],
  ['1,000,000 characters in one part of', () => read('', `"signature":${LONG},`)],
])('refuses a file over the limit of %s a record: case %#', (limit, result) => {
  expect(result()).toEqual({ unreadable: `This file is over the limit of ${limit} a record.` });
});

it('reads a file at the limits of events and refusals', () => {
  const result = read(
    times(100_000, () => '{}'),
    `"refusals":[${times(10_000, () => '0')}],`,
  );
  expect(Object.keys(result)).toEqual(['record']);
});

it('counts nothing that is inside a text', () => {
  const text = `\\"${'[{,:'.repeat(100_000)}\\`;
  expect(read(JSON.stringify(text))).toMatchObject({ record: { events: [text] } });
});

it.each([
  ['DiceSetAside', { seat: 0, dice: [0], points: 0 }],
  ['SeatBumped', { seat: 1, to: 0 }],
  ['SeatWentOut', { seat: 1, reason: 'BEATEN' }],
  ['SeatWentOut', { seat: 1, reason: 'RESIGNED' }],
  ['SeatWentOut', { seat: 1, reason: 'TIMED_OUT' }],
])('keeps a position from growing as a forged %s is repeated: %j', (type, data) => {
  const record = shortGame({ preset: 'zilch', dice: 'TABLE' });
  const banked = record.events.findIndex((event) => event.type === 'PointsBanked');
  const rolled = record.events.findIndex((event, index) => index > banked && event.type === 'DiceRolled');
  const forged = Array(100).fill({ type, at: record.events[0]!.at, data });
  const { events, names } = salvage({
    ...record,
    events: [...record.events.slice(0, rolled + 1), ...forged],
  });
  expect(events).toHaveLength(rolled + 101);
  const [earlier, later] = [-50, -1].map((place) => {
    const { game } = replay(events, names).at(place)!;
    const aside = game.phase === 'PLAYING' && game.turn.aside;
    return [aside, game.sheet!.turn!.bumped, game.beaten, game.resigned, game.timedOut];
  });
  expect(later).toEqual(earlier);
});
