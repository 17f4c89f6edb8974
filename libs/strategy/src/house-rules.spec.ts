import { expect, test } from '@jest/globals';
import { decide, turnForRoll } from '@rollbook/game';
import { english } from '@rollbook/messages';
import { resolveRules, throwsOf } from '@rollbook/rules';
import { shippedTable } from '@rollbook/tables';
import { started, type Scene } from '../../../test/support/scene.js';
import { advise, analyse, CASUAL, MASTER, nameMove, STEADY, viewOf, type AdviceQuestion } from './index.js';

const [FIFTY, THOUSAND] = ['5 2 2 3 3 6', '1 1 1 2 3 4'];
const tavern = (houseRules: Record<string, unknown>, seats = 2) =>
  started('farkle-tavern', seats, houseRules);

// The solver's average must be that of the throws as the engine itself judges them.
test.each<[string, Scene]>([
  ['an opening in one throw', tavern({ opening: 500, openingThrow: true })],
  ["Cosmic Wimpout's opening in one throw", started('wimpout-literal', 2)],
  ['the way to an exact target', tavern({ exactTarget: true, target: 350, minimumBank: 500 }).score(FIFTY)],
  ['an exact target, solo', tavern({ exactTarget: true, target: 1500, mustRollHotDice: true }, 1)],
  ['a last throw', tavern({ ending: 'LAST_THROW', target: 1000, minimumBank: 1000 }, 3).bank(THOUSAND)],
  [
    'a last throw that must open',
    tavern({ ending: 'LAST_THROW', target: 1000, opening: 500, openingThrow: true }).bank(THOUSAND),
  ],
  [
    'a challenge to the leader',
    tavern({ ending: 'UNTIL_UNBEATEN', target: 1000, bump: true }).bank(THOUSAND),
  ],
  ['a piggyback', tavern({ piggyback: true, toxicTwos: true }).bank(FIFTY)],
])('luck averages to nothing over every throw of %s', (_, { playing, history }) => {
  const piggyback = playing.turn.piggyback ? true : undefined;
  const { seat, hand, flash } = turnForRoll(playing.turn, { piggyback });
  const cup = { throw: () => [], reveal: () => '' };
  const lucks = throwsOf(playing.setup.rules, { dice: hand, flash }).map(({ thrown, ways }) => {
    const faces = thrown.map(({ face }) => face);
    const { events } = decide(playing, { type: 'roll', seat, faces, piggyback }, { at: '', cup });
    return (
      ways * analyse([...history, ...events], shippedTable).steps.findLast(({ luck }) => luck !== null)!.luck!
    );
  });
  expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0, 6);
  expect(Math.max(...lucks)).toBeGreaterThan(0.1);
});

test.each([CASUAL, STEADY, MASTER])('$id lands on an exact target, and weighs a piggyback', (strategy) => {
  const choice = ({ playing }: Scene) => strategy.choose(viewOf(playing), shippedTable);
  const near = tavern({ exactTarget: true, target: 150, minimumBank: 300 }).roll('1 1 5 2 3 3');
  expect(choice(near)).toMatchObject({ dice: [0, 2] });
  expect(choice(near.send({ ...choice(near), seat: 0 }))).toEqual({ type: 'bank' });
  expect(choice(tavern({ piggyback: true }).bank(THOUSAND))).toEqual({ type: 'roll', piggyback: true });
  expect(choice(tavern({ piggyback: true }).bank('1 5 5 1 3 3'))).toEqual({ type: 'roll' });
});

test('MASTER gives up points to bump the leader', () => {
  const { playing } = tavern({ bump: true }).bank(THOUSAND).roll('1 1 1 5 3 3');
  expect(MASTER.choose(viewOf(playing), shippedTable)).toMatchObject({ dice: [0, 1, 2] });
});

const ask = (houseRules: Record<string, unknown>, question: Omit<AdviceQuestion, 'rules'>) =>
  advise({ rules: resolveRules('farkle-tavern', houseRules).rules, ...question }, shippedTable);

test('advice knows the risk of an exact target, and compares a piggyback with a fresh roll', () => {
  expect(ask({ exactTarget: true }, { seats: [{ score: 3950 }, { score: 0 }] })).toMatchObject({
    exact: false,
    bustChance: 5 ** 6 / 6 ** 6,
  });
  const { alternatives, bustChance } = ask({ piggyback: true }, { points: 2000, dice: 1, piggyback: true });
  expect([alternatives.map(nameMove).map(english), bustChance]).toEqual([['Piggyback', 'Roll'], 4 / 6]);
  expect(alternatives[1].value).toBeCloseTo(564.44, 2);
});

test('a leader who has been passed may ask for advice', () => {
  const { alternatives } = ask(
    { ending: 'UNTIL_UNBEATEN' },
    { seats: [{ score: 4000 }, { score: 4500 }], points: 500, dice: 1 },
  );
  expect(alternatives.map((move) => [english(nameMove(move)), move.value > 0])).toEqual([
    ['Roll', true],
    ['Bank', false],
  ]);
});

test.each<[Record<string, unknown>, Omit<AdviceQuestion, 'rules'>, string]>([
  [{}, { points: 300, dice: 3, piggyback: true }, 'piggyback'],
  [{ piggyback: true }, { piggyback: true }, 'piggyback'],
  [{ piggyback: true }, { seats: [{ score: 500 }], points: 300, dice: 3, piggyback: true }, 'piggyback'],
  [{ exactTarget: true }, { seats: [{ score: 3900 }], points: 150, dice: 3 }, 'points'],
  [{ exactTarget: true }, { seats: [{ score: 3950 }], faces: ['1', '2', '3', '3', '4', '6'] }, 'faces'],
  [{ exactTarget: true, ending: 'LAST_TURN' }, { seats: [{ score: 0 }, { score: 4000 }] }, 'seats[1].score'],
  [{ ending: 'LAST_THROW' }, { seats: [{ score: 0 }, { score: 4000 }], points: 100, dice: 5 }, 'points'],
  [{ ending: 'UNTIL_UNBEATEN' }, { seats: [{ score: 4500 }, { score: 4000 }] }, 'seats[0].score'],
  [
    { opening: 500, openingThrow: true },
    { seats: [{ score: 0, entered: false }], points: 500, dice: 3 },
    'seats[0].entered',
  ],
])('under %j, the position %j cannot arise', (houseRules, question, field) => {
  expect(ask(houseRules, question)).toMatchObject({ field });
});
