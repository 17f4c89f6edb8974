import { joined, msg, type Message } from './message.js';

const UNITS: readonly (readonly [seconds: number, words: (count: number) => Message])[] = [
  [86_400, (count) => msg('{count, plural, one {# day} other {# days}}', { count })],
  [3600, (count) => msg('{count, plural, one {# hour} other {# hours}}', { count })],
  [60, (count) => msg('{count, plural, one {# minute} other {# minutes}}', { count })],
  [1, (count) => msg('{count, plural, one {# second} other {# seconds}}', { count })],
];

/** Whole seconds in words, cut to the two largest units: "1 minute 30 seconds", "3 days". */
export function timeSpan(seconds: number): Message {
  const largest = UNITS.findIndex(([size]) => seconds >= size);
  if (largest < 0) return UNITS.at(-1)![1](0);
  const parts = UNITS.slice(largest, largest + 2).map(([size, words]) => {
    const count = Math.floor(seconds / size);
    seconds -= count * size;
    return count > 0 && words(count);
  });
  return joined('space', parts);
}
