import { beforeAll, expect, test } from '@jest/globals';
import { FRAME } from '../support/api.js';
import { NO_RATE_LIMITS } from '../support/server.js';
import { FARKLE, ONE_SCORES, useServer } from './setup.js';

const suite = useServer(NO_RATE_LIMITS);
let id: string;
/** Heard as they happened, so that no snapshot and no page is behind them. */
const frames: { position: unknown }[] = [];

beforeAll(async () => {
  const { ada } = suite;
  id = await ada.begin({ preset: 'farkle-minimal', dice: 'TABLE' });
  const live = ada.frames(id, 0, FRAME);
  for (let turn = 0; turn < 60; turn++) {
    await ada.move('roll', id, turn % 3 ? ONE_SCORES : FARKLE);
    if (turn % 3 === 0) continue;
    if (turn % 4 === 0) {
      await ada.move('undo', id);
      await ada.move('roll', id, ONE_SCORES);
    }
    await ada.move('setAside', id, { dice: [0] });
    await ada.move('bank', id);
  }
  await ada.move('resign', id);
  frames.push(...(await live.rest()));
  await suite.server.restart();
});

const PLACES = [1, 49, 50, 51, 99, 100, 101, 150, 199, 200, 201];

test.each(PLACES)(
  'the position at version %d, and the frames after it, are as they were in play',
  async (version) => {
    const { positionAt, replay } = await suite.ada.game(
      id,
      `positionAt(version: ${version}) { version turn { points } seats { score } } replay(afterVersion: ${version}, first: 120) { ${FRAME} }`,
    );
    expect(frames[version - 1]!.position).toMatchObject(positionAt);
    expect(replay).toEqual(frames.slice(version, version + 120));
    expect(await suite.ada.frames(id, version, FRAME).rest()).toEqual(frames.slice(version));
  },
);

test('a replay stops at the end of its game', async () => {
  expect(frames.length).toBeGreaterThan(PLACES.at(-1)!);
  expect((await suite.ada.game(id, `replay(first: 5000) { ${FRAME} }`)).replay).toEqual(frames);
});
