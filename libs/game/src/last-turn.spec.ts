import { expect, test } from '@jest/globals';
import { english } from '@rollbook/messages';
import { started } from '../../../test/support/scene.js';
import { chaseOf, describeChase } from './last-turn.js';

const LABELS = ['Ada', 'Ben', 'Cy'];
const closed = (seats = 2, rules = {}) =>
  started('farkle-rookie', seats, { target: 200, ...rules }).bank('1 1 2 3 4 6');

test('there is no chase before the last turns', () => {
  expect(chaseOf(started('farkle-rookie', 2).playing)).toBeNull();
});

test('a last turn must pass the leader, and a tie is explained before and after the bank', () => {
  const scene = closed();
  expect(chaseOf(scene.playing)).toEqual({ leader: 0, needed: 250 });
  expect([0, 200, 250].map((points) => english(describeChase(scene.playing, points, LABELS)!))).toEqual([
    "You need 250 this turn to pass Ada's 200.",
    "You need 250 this turn to pass Ada's 200. 200 only ties, and a tie goes to Ada, who had it first.",
    "Banking 250 passes Ada's 200.",
  ]);
  expect(scene.bank('1 1 2 3 4 6').sentences.at(-1)).toBe(
    'Ada wins the tie at 200, having had that total first.',
  );
});

test('the leader is whoever is ahead and still in', () => {
  const passed = () => closed(3).bank('1 1 5 3 4 6');
  expect(chaseOf(passed().playing)).toEqual({ leader: 1, needed: 300 });
  expect(chaseOf(passed().resign(1).playing)).toEqual({ leader: 0, needed: 250 });
});

test('with a play-off, the chase says what ties, if that may be banked', () => {
  const said = (rules) => english(describeChase(closed(2, { playOff: true, ...rules }).playing, 0, LABELS)!);
  expect(said({})).toBe(
    "You need 250 this turn to pass Ada's 200. 200 ties, and a tie at the end means a play-off.",
  );
  expect(said({ bump: true })).toBe("You need 200 this turn to bump Ada's 200.");
});
