import { expect, it } from '@jest/globals';
import { tallyOf, turnOf, turnsOn, type Command } from '@rollbook/game';
import { english } from '@rollbook/messages';
import { audit, chain, emptyHead, replay, salvage } from '@rollbook/record';
import { diceGameOf, PRESETS } from '@rollbook/rules';
import { analyse } from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';
import fc from 'fast-check';
import { runs } from '../fuzz/runs.js';
import { playGame, seededRandom } from '../support/play-game.js';
import { started, Scene } from '../support/scene.js';
import { forge, type Loose } from './forge.js';

const last = (events: Loose[], type: string) => events.findLast((event) => event.type === type).data;
const both = (events: Loose[], points: number) =>
  (last(events, 'TurnStated').points = last(events, 'PointsBanked').points = points);
const added = (type: string, data: object) => (events: Loose[]) =>
  events.push({ type, at: events.at(-1).at, data });
const stop = (scene: Scene) => scene.state(500, 600).send({ type: 'endGame', seat: 0 });

it.each<[string, (scene: Scene) => Scene, (events: Loose[]) => unknown, string]>([
  [
    'a bank of more than was stated',
    (s) => s.state(500),
    (e) => (last(e, 'PointsBanked').points = 550),
    'bank.points',
  ],
  [
    'a total that the game cannot produce',
    (s) => s.state(500),
    (e) => both(e, 575),
    'table.impossible-total',
  ],
  ['a stated turn below the opening', (s) => s.state(500), (e) => both(e, 450), 'bank.below-opening'],
  [
    'a turn stated for the wrong seat',
    (s) => s.state(500),
    (e) => (last(e, 'TurnStated').seat = 1),
    'turn.not-yours',
  ],
  ['a bank that hides that it was stated', (s) => s.state(500), (e) => e.splice(3, 1), 'turn.roll-first'],
  [
    'a correction from another value',
    (s) => s.state(500).correct(1, 600),
    (e) => (last(e, 'TurnCorrected').from = 550),
    'table.correction',
  ],
  [
    'a correction credited to another seat',
    (s) => s.state(500).correct(1, 600),
    (e) => (last(e, 'TurnCorrected').seat = 2),
    'table.correction',
  ],
  [
    'a correction of a turn to come',
    (s) => s.state(500).correct(1, 600),
    (e) => (last(e, 'TurnCorrected').turn = 2),
    'table.correction',
  ],
  [
    'a latecomer who skips a seat',
    (s) => s.send({ type: 'addSeat' }),
    (e) => (last(e, 'SeatAdded').seat = 5),
    'record.shape',
  ],
  [
    'the return of a seat that never left',
    (s) => s.state(500),
    added('SeatReturned', { seat: 1 }),
    'table.return',
  ],
  [
    'an undo that hides a resignation',
    (s) => s.state(500).resign(2).undo(),
    (e) => delete last(e, 'MoveUndone').out,
    'undo.latest-move',
  ],
  ['an early end with the wrong winner', stop, (e) => (last(e, 'GameEnded').winner = 0), 'game.stopped'],
  [
    'a reopening after the end',
    stop,
    added('GameReopened', { gameId: 'g', hash: '0'.repeat(64) }),
    'game.not-in-play',
  ],
])('fails %s', (_, stage, edit, rule) => {
  const { record } = stage(started('farkle-classic', 3));
  expect([record.format, audit(record).findings]).toEqual(['rollbook/3', []]);
  expect(audit(forge(record, edit))).toMatchObject({
    chain: 'PASSED',
    findings: expect.arrayContaining([expect.objectContaining({ rule })]),
  });
});

it.each<[string, (seat: number) => object]>([
  ['TurnStated', (seat) => ({ seat, points: 500 })],
  ['TurnCorrected', (seat) => ({ seat, turn: 1, from: 0, to: 500 })],
  ['SeatAdded', () => ({ seat: 2 })],
  ['SeatReturned', (seat) => ({ seat })],
  ['GameReopened', () => ({ gameId: 'g', hash: '0'.repeat(64) })],
  [
    'GameEnded',
    () => ({
      winner: 0,
      reason: 'STOPPED',
      seed: null,
      standings: Array(2).fill({ score: 0, turns: 0, busts: 0, bestTurn: 0 }),
    }),
  ],
])('fails a %s in a game with server dice', (type, dataFor) => {
  const record = playGame({ preset: 'farkle-rookie', maxMoves: 0 });
  const forged = forge(record, (events) => added(type, dataFor(events.at(-1).data.seat))(events));
  expect(audit(forged).findings).toContainEqual(expect.objectContaining({ rule: 'table.real-dice-only' }));
});

it('fails nine seats with server dice, and passes them with table dice', () => {
  expect(audit(playGame({ preset: 'zilch', seats: 9, maxMoves: 0 })).findings).toMatchObject([
    { rule: 'game.seating' },
  ]);
  expect(audit(started('zilch', 9).record).findings).toEqual([]);
});

it("passes the first release's refusal of an undo past a resignation", () => {
  const { record, game } = started('farkle-rookie', 3).bank('1 2 3 3 4 6').resign(2);
  const refusal = {
    rule: 'undo.latest-move',
    message: '',
    version: game.version,
    seat: 0,
    at: record.events[0]!.at,
    move: { type: 'undo' },
  };
  expect(audit({ ...record, refusals: [refusal] }).findings).toEqual([]);
});

it('counts the stated scores, and the analysis leaves them out', () => {
  const scene = started('farkle-tavern', 2).state(500).bank('1 2 3 3 4 6').correct(1, 600).state(4000);
  expect(audit(scene.record).stated).toBe(3);
  const { steps, seats, exact } = analyse(scene.history, shippedTable);
  expect([exact, seats[0], steps.filter(({ seat }) => seat === 0)]).toEqual([
    false,
    { luck: 0, cost: 0 },
    [],
  ]);
  expect(seats[1]!.luck).toBeLessThan(0);
});

/** Anything that a scorekeeper might do next, legal or not. */
function whim(scene: Scene, random: () => number): Command {
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]!;
  const { seat, keeps, hand, number } = turnOf(scene.playing);
  const { dice, pointStep } = diceGameOf(scene.game.setup.rules);
  const [anyone, points] = [
    Math.floor(random() * scene.game.seats.length),
    pick([0, 0, 2, 7, 10, 14]) * pointStep,
  ];
  return pick<Command>([
    ...Array(6).fill({ type: 'scoreTurn', seat, points }),
    ...Array(2).fill({ type: 'roll', seat, faces: hand.map((id) => pick(dice[id]!)) }),
    ...Array(3).fill(keeps[0] ? { type: 'setAside', seat, ...keeps[0] } : { type: 'bank', seat }),
    ...Array(2).fill({ type: 'undo', seat: scene.game.undo?.turn.seat ?? 0 }),
    ...Array(2).fill({ type: 'correctTurn', seat, turn: Math.ceil(random() * number), points }),
    pick([
      { type: 'resign', seat: anyone },
      { type: 'returnSeat', seat: anyone },
      { type: 'returnSeat', seat: anyone },
      { type: 'addSeat' },
    ]),
  ]);
}

it('whatever is entered, the sheet adds up, and the record passes and can be shown', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...PRESETS),
      fc.integer({ min: 1, max: 5 }),
      fc.nat(),
      ({ id, rules }, seats, seed) => {
        const scene = started(id, seats, { target: 60 * diceGameOf(rules).pointStep });
        const random = seededRandom(seed);
        for (let tries = 0; tries < 150 && scene.game.phase === 'PLAYING'; tries++) {
          const command = whim(scene, random);
          if (scene.attempt(command).kind === 'accepted') scene.send(command);
        }
        const turns = turnsOn(scene.game.sheet);
        scene.game.seats.forEach((state, seat) => {
          const { penalties, ...tally } = tallyOf(
            rules,
            turns.filter((turn) => turn.seat === seat),
          );
          expect(state).toMatchObject(tally);
        });
        expect(audit(scene.record).findings).toEqual([]);
        const { events, names } = salvage(scene.record);
        expect([events.length, names.length]).toEqual([scene.history.length, scene.game.seats.length]);
        const texts = replay(chain(emptyHead('g'), scene.history), names).flatMap(({ text, ruling }) => [
          text,
          english(ruling?.words ?? ''),
        ]);
        expect(texts.filter((text) => /undefined|null|NaN/.test(text))).toEqual([]);
        const { steps } = analyse(scene.history, shippedTable);
        expect(
          steps.filter(({ values }) => values.length !== names.length || !values.every(Number.isFinite)),
        ).toEqual([]);
      },
    ),
    { ...runs(60), endOnFailure: true },
  );
});
