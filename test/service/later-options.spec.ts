import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { fold } from '@rollbook/game';
import { DICE_GAMES, PRESETS } from '@rollbook/rules';

// Stands in for a later release, in which both games have gained an option.
const option = { label: 'Bonus', kind: 'number', min: 0, max: 9, step: 1, whenAbsent: 0 };
for (const game of Object.values(DICE_GAMES)) Object.assign(game.options, { bonus: option });
for (const preset of PRESETS) Object.assign(preset.rules, { bonus: 0 });
const { audit } = await import('@rollbook/record');
const { tableFor } = await import('@rollbook/strategy');
const { SHIPPED_STRATEGIES } = await import('@rollbook/tables');

const RECORDS = new URL('../fixtures/rollbook-1/records/', import.meta.url);
const read = (file: string) => JSON.parse(readFileSync(new URL(file, RECORDS), 'utf8'));

test.each(readdirSync(RECORDS))('%s still passes its audit, and is played with the option', (file) => {
  const record = read(file);
  expect(audit(record, {}, SHIPPED_STRATEGIES)).toMatchObject({ rules: 'PASSED', findings: [] });
  expect(fold(record.events).setup.rules).toMatchObject({ bonus: 0 });
  expect(record).toEqual(read(file));
});

test('a stored rule set still finds its solved table, which the new option rules out', () => {
  const { rules, preset } = read('wimpout-master.json').events[0].data;
  expect(tableFor(rules, 2)?.preset).toBe(preset);
  expect(tableFor({ ...rules, bonus: 1 }, 2)).toBeUndefined();
});

test('an option that games have always had is not filled in', () => {
  const record = read('wimpout-master.json');
  delete record.events[0].data.rules.opening;
  expect(audit(record, {}, SHIPPED_STRATEGIES).findings).toContainEqual(
    expect.objectContaining({ version: 1, rule: 'record.shape' }),
  );
});
