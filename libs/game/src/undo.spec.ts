import { expect, test } from '@jest/globals';
import { Scene, started } from '../../../test/support/scene.js';

const undo = (seat: number) => ({ type: 'undo' as const, seat });
const refusalOf = (scene: Scene, seat: number) => {
  const decision = scene.attempt(undo(seat));
  return decision.kind === 'refused' ? decision.objections[0]!.rule : null;
};

test('each undo returns the game to what it was one move earlier, consequences and all', () => {
  const scene = started('farkle-rookie', 2, { penalty: { after: 1, points: 500, consecutive: false } });
  const moves = [
    () => scene.roll('1 1 1 2 3 4'),
    () => scene.send({ type: 'setAside', seat: 0, dice: [0, 1, 2] }),
    () => scene.score('1 1 1'),
    () => scene.send({ type: 'bank', seat: 0 }),
    () => scene.roll('2 2 3 3 4 6'),
  ];
  const history = moves.map((move) => [scene.playing, move()][0] as typeof scene.playing);
  expect(scene.game.seats[1]!.score).toBe(-500);
  for (const earlier of history.reverse()) {
    const { version } = scene.game;
    scene.send(undo(earlier.turn.seat));
    // `score` is two moves.
    if (earlier.turn.hand.length === 3) scene.send(undo(0));
    expect(scene.events).toMatchObject([{ type: 'MoveUndone', data: { toVersion: earlier.version } }]);
    expect(scene.game.version).toBeGreaterThan(version);
    expect({ ...scene.game, version: earlier.version }).toEqual(earlier);
  }
  expect(refusalOf(scene, 0)).toBe('undo.latest-move');
});

test('only the seat that moved may undo, even when the move put it out', () => {
  const scene = started('wimpout-300', 3).roll('10 10 10 10 10');
  expect([refusalOf(scene, 1), refusalOf(scene, 0)]).toEqual(['undo.latest-move', null]);
  expect(scene.send(undo(0)).game.seats[0]!.out).toBe(false);
});

test('nothing is undone past one’s own resignation, after the end, or with server dice', () => {
  expect(refusalOf(started('farkle-rookie', 3).roll('1 2 3 4 6 6').resign(0), 0)).toBe('undo.latest-move');
  expect(refusalOf(started('wimpout-300', 2).roll('6 6 6 6 6'), 0)).toBe('game.not-in-play');
  const server = new Scene({ preset: 'farkle-rookie', seats: 1, dice: 'SERVER' }, [...'123466']);
  expect(refusalOf(server.send({ type: 'start' }).send({ type: 'roll', seat: 0 }), 0)).toBe(
    'undo.table-only',
  );
});
