import { expect, it } from '@jest/globals';
import { evolve, rulingOf } from '@rollbook/game';
import { english } from '@rollbook/messages';
import { audit, replay } from '@rollbook/record';
import { playGame } from '../support/play-game.js';
import { started } from '../support/scene.js';
import { keepsOf } from '@rollbook/rules';

it.each([
  [
    'wimpout-300',
    '5 5 2 3 SUN',
    'flash of 5s with the Sun: 50; it must be cleared',
    ['wimpout.flash', 'wimpout.sun'],
  ],
  [
    'farkle-classic',
    '4 4 4 1 2 3',
    'a 1 (100) + three 4s (400) = 500',
    ['farkle.single', 'farkle.three-alike'],
  ],
  [
    'farkle-classic',
    '1 2 3 4 5 6',
    expect.stringMatching(/1500; every die has scored/),
    ['farkle.straight', 'turn.hot-dice'],
  ],
])('gives the rules and the arithmetic of a keep in %s: %s', (preset, faces, text, rules) => {
  const scene = started(preset, 2).roll(faces);
  const before = scene.playing;
  scene.send({ type: 'setAside', seat: 0, ...keepsOf(before.setup.rules, before.turn.lastThrow, null)[0]! });
  const ruling = rulingOf(scene.events[0]!, before, evolve(before, scene.events[0]!))!;
  expect([english(ruling.words), ruling.rules.toSorted()]).toEqual([text, rules]);
});

it.each(['farkle-roller', 'wimpout-strict'])(
  'rules on every event of play, and counts each rule: %s',
  (preset) => {
    const record = playGame({ preset, seats: 3, mistakes: 0.3 });
    for (const { ruling } of replay(record.events, record.names).slice(2)) {
      expect(ruling!.rules).not.toEqual([]);
      expect(english(ruling!.words)).not.toMatch(/undefined|null|NaN|^$/);
    }
    const { ruleCounts } = audit(record);
    for (const [rule, type] of [
      ['turn.roll', 'DiceRolled'],
      ['turn.bust', 'TurnBusted'],
      ['bank.points', 'PointsBanked'],
      preset === 'farkle-roller' ? ['farkle.penalty', 'PenaltyCharged'] : ['wimpout.futtless', 'ThrowVoided'],
    ]) {
      expect(ruleCounts).toContainEqual({
        rule,
        applied: record.events.filter((event) => event.type === type).length,
        refused: record.refusals.filter((refusal) => refusal.rule === rule).length,
      });
    }
    expect(ruleCounts.reduce((sum, { refused }) => sum + refused, 0)).toBe(record.refusals.length);
  },
);
