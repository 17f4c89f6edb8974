import { expect, test } from '@jest/globals';
import { BOT_LEVELS } from '@rollbook/game';
import { diceGameOf, PRESETS, resolveRules } from '@rollbook/rules';
import { analyse } from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';
import fc from 'fast-check';
import { edgeNumber, optionValues } from '../support/option-values.js';
import { playGame } from '../support/play-game.js';
import { runs } from './runs.js';

const ruleSets = fc
  .constantFrom(...PRESETS)
  .chain(({ id, rules }) =>
    fc.record({
      preset: fc.constant(id),
      houseRules: fc.record(optionValues(diceGameOf(rules).options, edgeNumber), { requiredKeys: [] }),
    }),
  )
  .filter(({ preset, houseRules }) => !('problem' in resolveRules(preset, houseRules)));

// A bot that cannot choose would hold its game for ever, and GraphQL's Float has no NaN or infinity.
test('at the edges of the house rules, every bot moves and an analysis is finite', () => {
  const levels = fc.array(fc.constantFrom(...BOT_LEVELS), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(ruleSets, levels, fc.nat(), (rules, levels, seed) => {
      const { events } = playGame({ ...rules, seats: levels.map(() => 'BOT'), levels, seed, maxEvents: 30 });
      JSON.stringify(analyse(events, shippedTable), (key, value) => {
        if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
        return value;
      });
      expect(events.at(-1)!.type).toBe('GameEnded');
    }),
    { ...runs(15), endOnFailure: true },
  );
});
