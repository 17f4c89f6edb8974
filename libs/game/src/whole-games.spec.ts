import { expect, it } from '@jest/globals';
import { replay } from '@rollbook/record';
import { diceGameOf, PRESETS, resolveRules } from '@rollbook/rules';
import fc from 'fast-check';
import { anyNumber, optionValues } from '../../../test/support/option-values.js';
import { playLive, seededRandom, type GamePlan } from '../../../test/support/play-game.js';
import { subsetsOf } from '../../../test/support/throws.js';
import { decide, fold, turnOf, type Cup, type GameInPlay, type MoveCommand } from './index.js';

const cup: Cup = { throw: (_roll, _entropy, dice) => dice.map((faces) => faces[0]!), reveal: () => '' };

function checkMoves(game: GameInPlay) {
  const { seat, hand, keeps, canRoll, canBank, piggyback } = turnOf(game);
  const check = (command: MoveCommand, legal: boolean) => {
    const decision = decide(game, command, { at: '', cup });
    if (legal ? decision.kind !== 'accepted' : decision.kind !== 'refused' || !decision.objections[0])
      throw new Error(
        `At version ${game.version}, ${JSON.stringify(command)} met ${JSON.stringify(decision)}`,
      );
  };
  const table = game.setup.commitment === null;
  check({ type: 'roll', seat }, canRoll && !table);
  check({ type: 'roll', seat, faces: hand.map(() => '5') }, canRoll && table);
  check({ type: 'roll', seat, faces: hand.map(() => '7') }, false);
  const faces = table ? (piggyback?.hand ?? hand).map(() => '5') : undefined;
  check({ type: 'roll', seat, faces, piggyback: true }, piggyback !== null);
  check({ type: 'bank', seat }, canBank);
  for (const keep of keeps) check({ type: 'setAside', seat, ...keep }, true);
  for (const dice of subsetsOf(hand))
    if (!keeps.some((keep) => keep.dice.join() === dice.join()))
      check({ type: 'setAside', seat, dice }, false);
  game.seats.forEach(({ out }, other) => {
    check({ type: 'resign', seat: other }, !out);
    if (other !== seat) check({ type: 'bank', seat: other }, false);
  });
  expect(keeps.length > 0).toBe(!canRoll);
}

function checkGame(plan: GamePlan) {
  // Trying every move is the slow part, so it is done at a sample of positions.
  const random = seededRandom(plan.seed! + 1);
  const { game, record } = playLive({ ...plan, watch: (now) => random() < 0.1 && checkMoves(now) });
  const events = JSON.parse(JSON.stringify(record.events));
  expect(fold(events)).toEqual(game);
  const totals = game.seats.map(() => 0);
  for (const { type, data } of record.events) {
    if (type === 'PointsBanked') totals[data.seat]! += data.points;
    if (type === 'PenaltyCharged') totals[data.seat]! -= data.points;
    if (type === 'SeatBumped') totals[data.seat] = data.to;
  }
  expect(game.seats.map((seat) => seat.score)).toEqual(totals);
  expect(replay(events, record.names).filter(({ text }) => /undefined|null|NaN|[^.]$/.test(text))).toEqual(
    [],
  );
  if (game.phase === 'FINISHED' && (game.reason === 'HIGHEST_TOTAL' || game.reason === 'BEATEN'))
    expect(totals[game.winner!]).toBe(Math.max(...totals.filter((_, seat) => !game.seats[seat]!.out)));
  return game;
}

const plans = fc.record({
  seed: fc.nat(),
  seats: fc.integer({ min: 1, max: 8 }),
  dice: fc.constantFrom('SERVER' as const, 'TABLE' as const),
  resignations: fc.constantFrom(0, 0.01),
});

it.each(PRESETS.map(({ id }, index) => [id, index] as const))(
  '%s: offered moves are accepted, others refused, the game ends, and its events fold to the live game',
  (preset, seed) => {
    fc.assert(
      fc.property(plans, (plan) => checkGame({ ...plan, preset }).phase === 'FINISHED'),
      { seed, numRuns: 5, endOnFailure: true },
    );
  },
);

it.each([
  ['farkle-classic', 3000],
  ['wimpout-300', 200],
])('the same holds for %s under random house rules, with a short race', (preset, longest) => {
  const { options } = diceGameOf(PRESETS.find(({ id }) => id === preset)!.rules);
  const houseRules = fc
    .record({
      ...optionValues(options, anyNumber),
      target: fc.integer({ min: 1, max: longest }),
    })
    .filter((rules) => 'rules' in resolveRules(preset, rules));
  fc.assert(
    fc.property(
      plans,
      houseRules,
      (plan, rules) => checkGame({ ...plan, preset, houseRules: rules }).phase === 'FINISHED',
    ),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});
