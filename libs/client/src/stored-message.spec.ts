import { expect, test } from '@jest/globals';
import { msg } from '@rollbook/messages';
import { memoryStore } from './live/game-memory.js';
import { unsentIn, unsentKey } from './live/unsent.js';
import { deviceGameKey, readDeviceGame } from './local/device-games.js';

test('what an earlier release stored as plain English is read as a message', () => {
  const storage = memoryStore();
  const turn = msg('A turn of {points}.', { points: 500 });
  storage.setItem(unsentKey('a'), JSON.stringify({ version: 1, moves: [], dropped: ['{Ann} banks.', turn] }));
  storage.setItem(deviceGameKey('a'), JSON.stringify({ refusal: 'This club is closed.' }));
  expect(unsentIn(storage, 'a').dropped).toEqual([msg('{Ann} banks.'), turn]);
  expect(readDeviceGame(storage, 'a')!.refusal).toEqual(msg('This club is closed.'));
});
