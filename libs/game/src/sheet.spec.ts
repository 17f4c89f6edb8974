import { describe, expect, it } from '@jest/globals';
import { Scene, started } from '../../../test/support/scene.js';
import { beforeLastMove, fold, turnsOn, type Move } from './index.js';

const classic = (seats = 2, houseRules = {}) => started('farkle-classic', seats, houseRules);
const rookie = (seats = 2, houseRules = {}) => started('farkle-rookie', seats, houseRules);
const score = (points: number): Move => ({ type: 'scoreTurn', points });
const correct = (turn: number, points: number): Move => ({ type: 'correctTurn', turn, points });

describe('a turn as one number', () => {
  it('is banked, enters, and passes the turn, and mixes with throws', () => {
    const scene = classic().state(500);
    expect(scene.types).toEqual(['TurnStated', 'PointsBanked', 'SeatEntered', 'TurnStarted']);
    expect(scene.sentences[0]).toContain('stated, not checked');
    expect(scene.bank('6 6 6 2 3 4').state(0).scores).toEqual([500, 600]);
    expect(turnsOn(scene.game.sheet).map(({ points, stated }) => [points, stated])).toEqual([
      [500, true],
      [600, false],
      [0, true],
    ]);
  });

  it('pays the penalty, bumps, and ends the game', () => {
    expect(rookie().state(0, 50, 0, 50, 0).scores).toEqual([-1000, 100]);
    expect(rookie(2, { bump: true }).state(300, 100, 0, 200).scores).toEqual([100, 300]);
    expect(classic().state(10_000, 10_050).game).toMatchObject({ winner: 1, reason: 'HIGHEST_TOTAL' });
    expect(classic(2, { exactTarget: true, target: 100 }).state(100).game).toMatchObject({ winner: 0 });
  });

  it.each<[string, Scene, number, string]>([
    ['475 in Farkle', rookie(), 475, 'table.impossible-total'],
    ['37 in Cosmic Wimpout', started('wimpout-300', 2), 37, 'table.impossible-total'],
    ['less than nothing', rookie(), -50, 'table.impossible-total'],
    ['a number too large to be meant', rookie(), 100_050, 'table.impossible-total'],
    [
      'a last throw that no throw makes',
      started('wimpout-literal', 2).state(305),
      150,
      'table.impossible-total',
    ],
    ['too little to enter', classic(), 450, 'bank.below-opening'],
    ['less than the minimum', started('farkle-roller', 2), 250, 'bank.below-minimum'],
    ['more than an exact target', classic(2, { exactTarget: true }), 10_050, 'keep.past-target'],
    ['a turn whose throws are being entered', rookie().roll('1 2 3 3 4 6'), 100, 'table.turn-begun'],
  ])('refuses %s', (_, scene, points, rule) => expect(scene.refusal(score(points))).toBe(rule));

  it('offers no piggyback, since its dice are unknown, and is undone whole', () => {
    const scene = rookie(2, { piggyback: true }).state(300);
    expect(scene.playing.turn.piggyback).toBeNull();
    expect([scene.undo().scores, scene.playing.turn.number, scene.game.undo]).toEqual([[0, 0], 1, null]);
  });
});

describe('a correction', () => {
  it('changes the total from now on, keeps the first value, and can be undone', () => {
    const scene = rookie().state(4500, 300, 100).correct(1, 450).correct(1, 400);
    expect(scene.playing).toMatchObject({
      turn: { number: 4 },
      seats: [{ score: 500, bestTurn: 400 }, { score: 300 }],
    });
    expect(turnsOn(scene.game.sheet)[0]).toMatchObject({ points: 400, was: 4500 });
    expect(scene.undo().scores).toEqual([550, 300]);
  });

  it('takes back the strike and the penalty of a wrong bust, and the entering of a wrong bank', () => {
    expect(rookie().state(0, 50, 0, 50, 0).correct(3, 200).game.seats[0]).toMatchObject({
      score: 200,
      strikes: 2,
      busts: 2,
    });
    expect(classic().state(500, 0).correct(1, 0).refusal(score(300))).toBe('bank.below-opening');
  });

  it('begins or calls off the last turns, or wins', () => {
    expect(rookie(3).state(500, 50).correct(1, 5000).state(0).game).toMatchObject({ winner: 0 });
    expect(rookie(3).state(5000, 50).correct(1, 500).state(0).playing).toMatchObject({
      closer: null,
      turn: { seat: 0 },
    });
    expect(started('farkle-tavern', 2).state(400).correct(1, 4000).game).toMatchObject({ winner: 0 });
  });

  it.each<[Move, string]>([
    [correct(3, 500), 'table.correction'],
    [correct(0, 500), 'table.correction'],
    [correct(1, 500), 'table.correction'],
    [correct(1, 475), 'table.impossible-total'],
    [correct(2, 300), 'bank.below-opening'],
  ])('%j is refused', (move, rule) => expect(classic().state(500, 0).refusal(move)).toBe(rule));

  it('is refused after 500 of them, though they were undone', () => {
    const scene = rookie().state(50);
    for (let count = 0; count < 500; count++) scene.correct(1, 100).undo();
    expect(scene.refusal(correct(1, 100))).toBe('table.correction');
  });
});

describe('people come and go', () => {
  it('a latecomer has the last seat, and keeps it through an undo', () => {
    const scene = rookie().state(50).send({ type: 'addSeat' }).undo();
    expect(scene.state(100, 200, 300).playing).toMatchObject({ turn: { seat: 0, round: 2 } });
    expect(scene.scores).toEqual([100, 200, 300]);
    expect(rookie(16).attempt({ type: 'addSeat' })).toMatchObject({
      objections: [{ rule: 'table.latecomer' }],
    });
  });

  it("one seat's resignation does not block another's undo, and stands", () => {
    const scene = rookie(3).state(50, 100).resign(2).undo();
    expect(scene.events[0]!.data).toEqual({ seat: 1, toVersion: 7, out: [2] });
    expect(scene.undo().state(200, 300).playing).toMatchObject({
      turn: { seat: 0 },
      seats: [{}, {}, { out: true }],
    });
    expect(rookie(3).state(50).resign(0).attempt({ type: 'undo', seat: 0 }).kind).toBe('refused');
  });

  it('a seat that has left is not corrected up to the target, where nothing would end the game', () => {
    const scene = rookie(3).state(50).resign(0);
    expect([scene.refusal(correct(1, 5000)), scene.refusal(correct(1, 4950))]).toEqual([
      'table.correction',
      undefined,
    ]);
  });

  it('a seat that resigned returns with its total, and stays in through an undo', () => {
    const scene = rookie(3).state(50).resign(0).state(100).send({ type: 'returnSeat', seat: 0 });
    expect(scene.undo().game.seats[0]).toMatchObject({ out: false, score: 50 });
    expect(scene.refusal({ type: 'returnSeat' })).toBe('table.return');
  });

  it.each<[string, Scene, number | null]>([
    ['the highest total', rookie(3).state(50, 300, 300), 1],
    ['the highest of those still in', rookie(3).state(500, 50).resign(0), 1],
    ['nobody, before anyone has scored', rookie().state(0), null],
    ['nobody, solo', rookie(1).state(500), null],
  ])('ending a game early gives it to %s', (_, scene, winner) => {
    expect(scene.send({ type: 'endGame', seat: 0 }).game).toMatchObject({ winner, reason: 'STOPPED' });
  });
});

it.each<[string, (scene: Scene) => unknown]>([
  ['a stated turn', (scene) => scene.state(0)],
  ['a bank', (scene) => scene.send({ type: 'bank', seat: 1 })],
  ['a resignation', (scene) => scene.resign(0)],
  ['an early end', (scene) => scene.send({ type: 'endGame', seat: 0 })],
])('a game that %s ended reopens as it stood before', (how, end) => {
  const scene = rookie().state(5000);
  if (how === 'a bank') scene.score('1 2 3 3 4 6');
  const before = scene.game;
  end(scene);
  expect([scene.game.phase, fold(beforeLastMove(scene.history))]).toEqual(['FINISHED', before]);
});

it('server dice refuse all of it, but a game of bots alone can be stopped', () => {
  const served = (seats) =>
    new Scene({ preset: 'farkle-rookie', dice: 'SERVER', seats }, ['6', '1']).send({ type: 'start' });
  const moves: Move[] = [score(50), correct(1, 50), { type: 'returnSeat' }, { type: 'endGame' }];
  expect(new Set(moves.map((move) => served(['LOCAL', 'BOT']).refusal(move)))).toEqual(
    new Set(['table.real-dice-only']),
  );
  expect(served(['BOT', 'BOT']).refusal({ type: 'endGame' })).toBeUndefined();
});
