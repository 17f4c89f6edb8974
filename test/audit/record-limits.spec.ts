import { expect, it } from '@jest/globals';
import { readRecord, RECORD_LIMITS } from '@rollbook/record';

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
