import { expect, test } from '@jest/globals';
import { Listeners } from './listeners.js';

const listenToAll = (listeners: Listeners, isActive: () => boolean, ...except: string[]) =>
  listeners.addForAll(() => {}, { isActive, except });

test('a node with no active listener asks for no game, and is in no hurry', () => {
  const listeners = new Listeners();
  listenToAll(listeners, () => false);
  expect(listeners.interest()).toMatchObject({ streams: [], allBut: null, urgent: false });
});

test('it leaves out only the types that no active listener needs', () => {
  const listeners = new Listeners();
  let isOnDuty = false;
  listenToAll(listeners, () => isOnDuty);
  listenToAll(listeners, () => true, 'DiceRolled', 'TurnStarted');
  const stop = listenToAll(listeners, () => true, 'DiceRolled', 'PointsBanked');
  expect(listeners.interest()).toMatchObject({ allBut: ['DiceRolled'], urgent: true });
  stop();
  expect(listeners.interest()).toMatchObject({ allBut: ['DiceRolled', 'TurnStarted'] });
  isOnDuty = true;
  expect(listeners.interest()).toBeNull();
});

test('its interest is the same object until it needs something else', () => {
  const listeners = new Listeners();
  listeners.add(() => {}, 'game-a');
  const first = listeners.interest();
  listeners.add(() => {}, 'game-a');
  expect(listeners.interest()).toBe(first);
  const stop = listeners.add(() => {}, 'game-b');
  expect(listeners.interest()).toMatchObject({ streams: ['game-a', 'game-b'] });
  stop();
  expect(listeners.interest()).toMatchObject({ streams: ['game-a'] });
});
