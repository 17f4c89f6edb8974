import { expect, test } from '@jest/globals';
import { english } from '@rollbook/messages';
import { PRESETS } from '@rollbook/rules';
import { shippedTable } from '@rollbook/tables';
import { playGame, type GamePlan } from '../../../../test/support/play-game.js';
import { started, type Scene } from '../../../../test/support/scene.js';
import { analyse, describeMove, describeSeat, TABLE_SPECS } from '../index.js';

const analysed = (plan: GamePlan) => analyse(playGame(plan).events, shippedTable);

test.each(TABLE_SPECS)(
  'in $name the first value, luck and costs add up to the result',
  ({ preset, seats, exactFrom }) => {
    for (const seed of [1, 2, 3]) {
      const resignations = seed === 3 && seats === 2 ? 0.02 : 0;
      const plan = {
        preset,
        seed,
        resignations,
        seats: (['BOT', 'LOCAL'] as const).slice(-seats),
        levels: ['MASTER' as const],
      };
      let lowest = 0;
      const { events } = playGame({
        ...plan,
        watch: (game) => (lowest = Math.min(lowest, ...game.seats.map(({ score }) => score))),
      });
      const {
        exact,
        steps,
        seats: [first, second],
      } = analyse(events, shippedTable);
      const start = steps[0]!.values[0]!;
      expect(exact).toBe(lowest >= exactFrom);
      if (!second) {
        const turns = events.filter(({ type }) => type === 'TurnStarted').length;
        expect(start - first!.luck + first!.cost).toBeCloseTo(turns, 3);
      } else {
        expect(start + first!.luck - first!.cost - second.luck + second.cost).toBeCloseTo(
          steps.at(-1)!.values[0]!,
          4,
        );
        expect(first!.cost).toBe(0);
      }
    }
  },
);

test.each(TABLE_SPECS.filter(({ seats }) => seats === 1))(
  'in $name MASTER gives nothing away',
  ({ preset }) => {
    const { seats, steps } = analysed({ preset, seats: ['BOT'], levels: ['MASTER'] });
    expect([seats[0]!.cost, steps.some(({ decision }) => decision)]).toEqual([0, true]);
  },
);

test.each(PRESETS.map(({ id }) => id))(
  'with four seats %s is an estimate whose chances add up to one',
  (preset) => {
    const houseRules = { target: preset.startsWith('wimpout') ? 100 : 2000 };
    const { exact, steps } = analysed({
      preset,
      houseRules,
      seats: ['BOT', 'BOT', 'LOCAL', 'LOCAL'],
      levels: ['MASTER', 'STEADY'],
      resignations: 0.01,
    });
    expect(exact).toBe(false);
    for (const { values, seat, cost } of steps) {
      expect(values.reduce((sum, value) => sum + value)).toBeCloseTo(1, 9);
      if (seat === 0) expect(cost).toBeLessThan(1e-6);
    }
  },
);

/** The analysis of moves staged with table dice. */
function staged(preset: string, stage: (scene: Scene) => unknown) {
  const scene = started(preset, 2);
  stage(scene);
  return analyse(scene.history, shippedTable);
}

test('throwing one die with 2,000 at stake is a blunder, and the bust is bad luck', () => {
  const { steps } = staged('farkle-minimal', (scene) =>
    scene.score('1 1 1 1 1 2').score('1').score('5 5 5 1 1 2').roll('3'),
  );
  const { decision, luck } = steps.findLast((step) => step.decision)!;
  expect(decision).toMatchObject({
    played: 1,
    grade: 'BLUNDER',
    alternatives: [{ choice: { type: 'bank' } }, { choice: { type: 'roll' } }],
  });
  expect(luck).toBeLessThan(0);
});

test('keeps of the same faces stand once, and an undone move is left out', () => {
  const { steps } = staged('farkle-minimal', (scene) =>
    scene
      .roll('2 2 3 3 4 6')
      .send({ type: 'undo', seat: 0 })
      .roll('1 1 2 3 4 6')
      .send({ type: 'setAside', seat: 0, dice: [1] }),
  );
  expect(steps.map(({ version }) => version)).toEqual([3, 8, 9]);
  const { alternatives, played } = steps.at(-1)!.decision!;
  expect([alternatives.length, alternatives[played]!.faces]).toEqual([2, ['1']]);
});

test.each([
  [[0, 1, 2], '1'],
  [[3, 4, 5], '3'],
])('of two keeps of equal worth, %j is the one played', (dice, face) => {
  const { steps } = staged('farkle-classic', (scene) =>
    scene.roll('1 1 1 3 3 3').send({ type: 'setAside', seat: 0, dice }),
  );
  const { alternatives, played } = steps.at(-1)!.decision!;
  expect(alternatives[played]!.faces).toEqual([face, face, face]);
});

test('keeps that differ only in the Sun die say so', () => {
  const { steps } = staged('wimpout-300', (scene) =>
    scene.roll('4 4 4 2 4').send({ type: 'setAside', seat: 0, dice: [1, 2, 4] }),
  );
  const { alternatives, played } = steps.at(-1)!.decision!;
  expect([played, ...alternatives.map(describeMove).map(english)]).toEqual([
    1,
    'Keep 4, 4, 4 for 40, with a flash of 4s, leaving the Sun die',
    'Keep 4, 4, 4 for 40, with a flash of 4s, using the Sun die',
  ]);
});

test('the cost of resigning is told apart from the cost of play', () => {
  const analysis = staged('farkle-minimal', (scene) => scene.send({ type: 'resign', seat: 0 }));
  expect(english(describeSeat(analysis, 0, 'Ada'))).toMatch(
    /gave away 53.7%. Of that, 53.7% went by leaving the game.$/,
  );
  expect(english(describeSeat(analysis, 1, 'Bo'))).toMatch(/gave away nothing.$/);
});
