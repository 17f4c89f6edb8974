import { expect, it } from '@jest/globals';
import { BOT_LEVELS } from '@rollbook/game';
import { english } from '@rollbook/messages';
import { audit, replay } from '@rollbook/record';
import { diceGameOf, findPreset, resolveRules } from '@rollbook/rules';
import { analyse } from '@rollbook/strategy';
import { SHIPPED_STRATEGIES, shippedTable } from '@rollbook/tables';
import fc from 'fast-check';
import { runs } from '../fuzz/runs.js';
import { optionValues } from '../support/option-values.js';
import { playGame } from '../support/play-game.js';
import { started, type Scene } from '../support/scene.js';
import { forge, type Loose } from './forge.js';

const [FIFTY, HUNDRED, THOUSAND, BUST] = ['5 2 2 3 3 6', '1 2 3 3 4 6', '1 1 1 2 3 4', '2 2 3 3 4 6'];

/** The same play, in a game that declares these house rules and not its own. */
const declaring = (houseRules: Record<string, unknown>) => (events: Loose[]) =>
  (events[0].data = started('farkle-tavern', events[0].data.seats.length, houseRules).history[0]!.data);
const without = (type: string) => (events: Loose[]) =>
  events.splice(
    events.findIndex((event) => event.type === type),
    1,
  );
const last = (events: Loose[], type: string) => events.findLast((event) => event.type === type).data;

const UNBEATEN = { target: 1000, ending: 'UNTIL_UNBEATEN' };
const LAST_THROW = { target: 1000, ending: 'LAST_THROW' };
const bumping = (scene: Scene) => scene.bank(FIFTY).bank(FIFTY);
const piggybacking = (scene: Scene) => scene.bank(THOUSAND).bank('1 2 3', true);

it.each<[string, Record<string, unknown>, (scene: Scene) => Scene, (events: Loose[]) => unknown, string]>([
  [
    'a beaten seat that stays in',
    UNBEATEN,
    (s) => s.bank(THOUSAND).roll(BUST),
    without('SeatWentOut'),
    'game.until-unbeaten',
  ],
  [
    'a seat that is put out of an ordinary last turn',
    UNBEATEN,
    (s) => s.bank(THOUSAND).roll(BUST),
    declaring({ target: 1000, ending: 'LAST_TURN' }),
    'turn.order',
  ],
  [
    'a second throw in a last throw',
    { ...LAST_THROW, ending: 'LAST_TURN' },
    (s) => s.bank(THOUSAND).score(FIFTY).roll('1 2 3 4 6'),
    declaring(LAST_THROW),
    'game.last-throw',
  ],
  [
    'an opening in two throws',
    { opening: 500 },
    (s) => s.score(FIFTY),
    declaring({ opening: 500, openingThrow: true }),
    'turn.bust',
  ],
  [
    'a keep below the opening',
    { opening: 500 },
    (s) => s.roll(THOUSAND).send({ type: 'setAside', seat: 0, dice: [0] }),
    declaring({ opening: 500, openingThrow: true }),
    'keep.below-opening',
  ],
  ['a bump that is left out', { bump: true }, bumping, without('SeatBumped'), 'bank.bump'],
  [
    'a bump to the wrong total',
    { bump: true },
    bumping,
    (events) => (last(events, 'SeatBumped').to = 50),
    'bank.bump',
  ],
  ['a bump without the rule', { bump: true }, bumping, declaring({}), 'turn.order'],
  ['a piggyback without the rule', { piggyback: true }, piggybacking, declaring({}), 'roll.no-piggyback'],
  [
    'a piggyback that is not owned to',
    { piggyback: true },
    piggybacking,
    (events) => delete last(events, 'DiceRolled').piggyback,
    'dice.impossible-throw',
  ],
  [
    'a bank of hot dice',
    {},
    (s) => s.bank('1 2 3 4 5 6'),
    declaring({ mustRollHotDice: true }),
    'bank.hot-dice',
  ],
  [
    'a keep past an exact target',
    { target: 150 },
    (s) => s.score('1 1 5 2 3 3'),
    declaring({ target: 150, exactTarget: true }),
    'keep.past-target',
  ],
  ['a keep of toxic twos', {}, (s) => s.score('2 2 2 2 1 3'), declaring({ toxicTwos: true }), 'turn.bust'],
  [
    'four alike at the usual price',
    {},
    (s) => s.score('3 3 3 3 2 4'),
    declaring({ fourAlike: 2000 }),
    'farkle.many-alike',
  ],
  [
    'five alike at the usual price',
    {},
    (s) => s.score('3 3 3 3 3 4'),
    declaring({ fiveAlike: 2000 }),
    'farkle.many-alike',
  ],
  [
    'six alike at the usual price',
    {},
    (s) => s.score('3 3 3 3 3 3'),
    declaring({ sixAlike: 5000 }),
    'farkle.many-alike',
  ],
  [
    'a full house without the rule',
    { fullHouse: 1250 },
    (s) => s.score('3 3 3 4 4 6'),
    declaring({}),
    'keep.not-scoring',
  ],
  [
    'pairs that match without the rule',
    { threePairs: 1500, pairsMayMatch: true },
    (s) => s.score('3 3 3 3 4 4'),
    declaring({ threePairs: 1500 }),
    'keep.not-scoring',
  ],
  ['a sixth die in a game of five', {}, (s) => s.score(HUNDRED), declaring({ diceCount: 5 }), 'record.shape'],
  [
    'six alike that do not win',
    {},
    (s) => s.score('3 3 3 3 3 3'),
    declaring({ sixAlikeWins: true }),
    'farkle.six-alike-wins',
  ],
  [
    'a tie with no play-off',
    { target: 1000, ending: 'LAST_TURN' },
    (s) => s.state(1000, 1000, 0),
    declaring({ target: 1000, ending: 'LAST_TURN', playOff: true }),
    'game.play-off',
  ],
  [
    'a new option under the first rules version',
    { bump: true },
    (s) => s.bank(HUNDRED),
    (events) => (events[0].data.rulesVersion = 1),
    'game.rules-in-force',
  ],
  [
    'a new option that is not declared',
    { bump: true },
    (s) => s.bank(HUNDRED),
    (events) => (events[0].data.houseRules = null),
    'game.rules-in-force',
  ],
])('fails %s', (_, houseRules, stage, edit, rule) => {
  const honest = stage(started('farkle-tavern', 3, houseRules)).record;
  expect(audit(honest).findings).toEqual([]);
  expect(audit(forge(honest, edit))).toMatchObject({
    chain: 'PASSED',
    rules: 'FAILED',
    findings: expect.arrayContaining([expect.objectContaining({ rule })]),
  });
});

it('fails a bot that takes a piggyback which its strategy would leave', () => {
  const record = playGame({
    preset: 'farkle-high-stakes',
    houseRules: { opening: 0, target: 4000 },
    seats: ['BOT', 'BOT'],
    botMove: ({ turn: { seat, piggyback } }) =>
      piggyback ? { type: 'roll', piggyback: true, seat, strategy: 'casual/1' } : undefined,
  });
  expect(audit(record, {}, SHIPPED_STRATEGIES).findings[0]!.message).toBe(
    'The computer piggybacks, where its strategy, "casual/1", rolls.',
  );
});

it.each([
  ['farkle-classic', 50],
  ['wimpout-300', 5],
])(
  'under any mix of house rules, a game of %s ends, passes its audit and can be analysed',
  (preset, step) => {
    const low = ({ min, max, step: grid }) =>
      fc
        .integer({
          min: Math.ceil(min / grid),
          max: max < 10 ? max : Math.max(Math.floor(max / grid / 4), 3),
        })
        .map((n) => n * grid);
    const { options } = diceGameOf(findPreset(preset)!.rules);
    const values = optionValues(options, low);
    const mixes = fc
      .record({ ...values, target: fc.integer({ min: 1, max: 40 }).map((steps) => steps * step) })
      .map((mix) =>
        Object.fromEntries(
          Object.entries(mix).filter(([name]) => mix.diceCount !== 5 || !options[name]!.needsSixDice),
        ),
      )
      .filter((houseRules) => 'rules' in resolveRules(preset, houseRules));
    const tables = fc.array(fc.constantFrom(null, ...BOT_LEVELS), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(mixes, tables, fc.nat(), (houseRules, levels, seed) => {
        const seats = levels.map((level) => (level ? 'BOT' : 'LOCAL'));
        const record = playGame({
          preset,
          houseRules,
          seats,
          levels,
          seed,
          maxEvents: 600,
          resignations: 0.005,
        });
        expect(audit(record, {}, SHIPPED_STRATEGIES)).toMatchObject({
          finished: true,
          rules: 'PASSED',
          dice: 'PASSED',
          findings: [],
        });
        const texts = replay(record.events, record.names).flatMap(({ text, ruling }) => [
          text,
          english(ruling?.words ?? ''),
        ]);
        expect(texts.filter((text) => /undefined|null|NaN|Infinity/.test(text))).toEqual([]);
        const { steps, measure, exact } = analyse(record.events, shippedTable);
        const sums = steps.map(({ values }) => values.reduce((sum, value) => sum + value));
        expect([
          exact,
          sums.filter((sum) => !(measure === 'TURNS' ? sum >= 0 : Math.abs(sum - 1) < 1e-9)),
        ]).toEqual([false, []]);
        expect(steps.filter(({ seat, cost }) => levels[seat ?? -1] === 'MASTER' && cost > 1e-9)).toEqual([]);
      }),
      { ...runs(15), endOnFailure: true },
    );
  },
);
