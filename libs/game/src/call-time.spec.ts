import { expect, test } from '@jest/globals';
import { audit, chain, emptyHead, RECORD_FORMAT } from '@rollbook/record';
import { Scene, started } from '../../../test/support/scene.js';
import { begin } from './evolve.js';
import { positionVersion } from './state.js';

const CALL = { type: 'callTime', called: true } as const;

function pairing(ending = 'LAST_TURN') {
  const scene = new Scene({ preset: 'farkle-minimal', seats: 3, houseRules: { target: 1000, ending } });
  const [created] = scene.history;
  scene.history[0] = { ...created, data: { ...created.data, fixedSeats: true } };
  scene.game = begin(scene.history[0]);
  return scene.send({ type: 'start' });
}

function score(scene: Scene, ...turns: number[]) {
  for (const points of turns) scene.send({ type: 'scoreTurn', seat: scene.playing.turn.seat, points });
  return scene;
}

test('the round of turns is played out, and the highest total wins', () => {
  const scene = score(score(pairing(), 100, 200, 300, 400).send(CALL), 100, 100);
  expect(scene.game).toMatchObject({
    winner: 0,
    reason: 'HIGHEST_TOTAL',
    seats: Array(3).fill({ turns: 2 }),
  });
  const events = chain(emptyHead('game'), scene.history);
  const { findings } = audit({ format: RECORD_FORMAT, gameId: 'game', events });
  expect(findings.filter(({ check }) => check === 'RULES')).toEqual([]);
});

test('a game with no turn yet has one each, and more until somebody scores', () => {
  expect(score(pairing().send(CALL), 0, 100, 0).game).toMatchObject({ phase: 'FINISHED', winner: 1 });
  expect(score(pairing().send(CALL), 0, 0, 0, 0, 100, 0).game).toMatchObject({
    phase: 'FINISHED',
    winner: 1,
  });
});

test.each(['LAST_TURN', 'UNTIL_UNBEATEN'])('under %s, nobody gets a turn more than the others', (ending) => {
  expect(score(pairing(ending).send(CALL), 100, 1000, 1100).game).toMatchObject({
    phase: 'FINISHED',
    winner: 2,
  });
});

test('a call outlasts an undo, and can be taken back', () => {
  const scene = score(pairing(), 100).send(CALL).send({ type: 'undo', seat: 0 });
  expect([scene.game.timeCalled, scene.attempt(CALL).kind]).toEqual([true, 'conflict']);
  expect(score(scene.send({ ...CALL, called: false }), 100, 100, 100).game.phase).toBe('PLAYING');
});

test('a call makes no move stale', () => {
  const scene = pairing();
  const { version } = scene.game;
  expect(positionVersion(scene.send(CALL).game)).toBe(version);
  expect(positionVersion(score(scene, 100).send({ type: 'undo', seat: 0 }).game)).toBe(scene.game.version);
});

test('time is called only on a pairing', () => {
  expect(started('farkle-minimal', 2).attempt(CALL).kind).toBe('conflict');
});
